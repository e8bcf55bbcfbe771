//! What a test of the whole program cannot set up: a trusted certificate and a short time limit.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread::{self, JoinHandle};

use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use ureq::tls::Certificate;

use super::*;

/// Makes one request to a server on loopback, and gives the reply and what `serve` returned.
fn exchange<T: Send + 'static>(
    scheme: &str,
    roots: RootCerts,
    time_limit: Duration,
    serve: impl FnOnce(TcpStream) -> T + Send + 'static,
) -> (Result<Vec<u8>>, JoinHandle<T>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("{scheme}://{}", listener.local_addr().unwrap());
    let server = thread::spawn(move || serve(listener.accept().unwrap().0));
    let settings = Settings { address, is_loopback: true, contact: None, clock: Clock::System };
    let agent = agent::build(&settings, roots, time_limit).unwrap().into();
    let site = Site { agent, ..Site::new(settings, Account::default(), |_| {}) };
    let home = tempfile::tempdir().unwrap();
    let mut turn = Turn::wait(&home.path().join("last-request"), site.clock()).unwrap();
    let cookie = Cookie::parse("c00c1e", "the test").unwrap();
    (
        site.request(&mut turn, Access::Cookie(&cookie), "/settings", None).map(|body| body.bytes),
        server,
    )
}

/// The head of the request, or as much as arrived.
fn read_head(stream: impl Read) -> Vec<String> {
    BufReader::new(stream)
        .lines()
        .map_while(Result::ok)
        .take_while(|line| !line.is_empty())
        .collect()
}

fn over_tls(
    roots: impl FnOnce(&rcgen::Certificate) -> RootCerts,
) -> (Result<Vec<u8>>, Vec<String>) {
    let identity = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let roots = roots(&identity.cert);
    let key = PrivatePkcs8KeyDer::from(identity.signing_key.serialize_der());
    // Naming the provider keeps the server from installing one that the client could fall back on.
    let config = ServerConfig::builder_with_provider(agent::ring())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![identity.cert.der().clone()], key.into())
        .unwrap();
    let (reply, server) = exchange("https", roots, TIME_LIMIT, |socket| {
        let mut stream = StreamOwned::new(ServerConnection::new(config.into()).unwrap(), socket);
        let head = read_head(&mut stream);
        if !head.is_empty() {
            stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi").unwrap();
        }
        head
    });
    (reply, server.join().unwrap())
}

#[test]
fn the_cookie_travels_over_a_real_tls_handshake() {
    let (reply, head) = over_tls(|it| [Certificate::from_der(it.der()).to_owned()].into());
    assert_eq!(reply.unwrap(), b"hi");
    assert!(head.contains(&"cookie: session=c00c1e".into()), "{head:?}");
}

/// Setting a variable is not safe among threads, so the test starts itself again with it.
#[test]
fn a_certificate_in_ssl_cert_file_is_trusted() {
    const NAME: &str = "inspecting-proxy.pem";
    let Some(file) = std::env::var("SSL_CERT_FILE").ok().filter(|it| it.ends_with(NAME)) else {
        let folder = tempfile::tempdir().unwrap();
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        again.arg("in_ssl_cert_file").env("SSL_CERT_FILE", folder.path().join(NAME));
        let printed = String::from_utf8(again.output().unwrap().stdout).unwrap();
        assert!(printed.contains("ok. 1 passed"), "{printed}");
        return;
    };
    let (reply, _) = over_tls(|certificate| {
        std::fs::write(file, certificate.pem()).unwrap();
        agent::trusted_roots().unwrap()
    });
    assert_eq!(reply.unwrap(), b"hi");
}

#[test]
fn an_unknown_certificate_gets_no_cookie() {
    let (reply, head) = over_tls(|_| agent::trusted_roots().unwrap());
    assert!(reply.unwrap_err().to_string().contains("certificate"));
    assert_eq!(head, [""; 0]);
}

#[test]
fn a_stall_before_or_within_the_reply_times_out() {
    for start in ["", "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nhalf"] {
        let limit = Duration::from_millis(200);
        let (reply, _server) = exchange("http", RootCerts::WebPki, limit, move |mut socket| {
            read_head(&socket);
            let _ = socket.write_all(start.as_bytes());
            // The thread's handle keeps the connection open.
            socket
        });
        let error = reply.unwrap_err().to_string();
        assert!(error.ends_with("it timed out"), "{error}");
    }
}
