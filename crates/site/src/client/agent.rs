//! How requests leave this machine: through which proxy, and trusting which certificates.

use std::sync::Arc;
use std::time::Duration;

use advent_store::settings::variable;
use anyhow::{Result, bail, ensure};
use rustls::crypto::CryptoProvider;
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::{Agent, Proxy, ProxyProtocol};

use super::settings::Settings;

/// In the order in which ureq tries them.
const PROXY_VARIABLES: [&str; 6] =
    ["ALL_PROXY", "all_proxy", "HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];

pub(crate) fn build(settings: &Settings, roots: RootCerts, time_limit: Duration) -> Result<Agent> {
    let tls = TlsConfig::builder().root_certs(roots).unversioned_rustls_crypto_provider(ring());
    let config = Agent::config_builder()
        .tls_config(tls.build())
        .user_agent(settings.user_agent())
        .timeout_global(Some(time_limit))
        .http_status_as_error(false)
        // A redirect is how the site refuses a cookie.
        .max_redirects(0)
        // The server may close an idle connection just as an answer is sent on it.
        .max_idle_connections(0)
        .proxy(proxy(settings)?);
    Ok(config.build().new_agent())
}

/// Mozilla's roots, with the system's or those that `SSL_CERT_FILE` and `SSL_CERT_DIR` name. A proxy
/// that inspects TLS signs with one of those.
pub(crate) fn trusted_roots() -> Result<RootCerts> {
    let local = rustls_native_certs::load_native_certs();
    if let Some(file) = variable("SSL_CERT_FILE").filter(|_| local.certs.is_empty()) {
        let cause = local.errors.first().map_or_else(String::new, |error| format!(": {error}"));
        bail!("SSL_CERT_FILE names {file}, which gives no certificate{cause}");
    }
    let all = webpki_root_certs::TLS_SERVER_ROOT_CERTS.iter().chain(&local.certs);
    Ok(all.map(|root| Certificate::from_der(root).to_owned()).into())
}

fn proxy(settings: &Settings) -> Result<Option<Proxy>> {
    // A proxy would see the cookie of a plain request to loopback.
    if settings.is_loopback {
        return Ok(None);
    }
    let (proxy, address) = (Proxy::try_from_env(), settings.address.parse()?);
    if !proxy.as_ref().is_some_and(|proxy| proxy.is_no_proxy(&address)) {
        let first = PROXY_VARIABLES.into_iter().find_map(|name| Some((name, variable(name)?)));
        first.map_or(Ok(()), |(name, value)| ensure_usable(name, &value))?;
    }
    Ok(proxy)
}

/// ureq would go round a proxy that it cannot use. The value may hold a password, so is not shown.
fn ensure_usable(name: &str, value: &str) -> Result<()> {
    let protocol = Proxy::new(value).map(|proxy| proxy.protocol());
    ensure!(
        matches!(protocol, Ok(ProxyProtocol::Http | ProxyProtocol::Https)),
        "nothing was sent: {name} is not an http:// or https:// proxy, and SOCKS is not supported"
    );
    Ok(())
}

#[allow(
    deprecated,
    reason = "ring has no post-quantum key exchange, but the other is slow to build"
)]
pub(crate) fn ring() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proxy_that_would_be_bypassed_is_refused() {
        assert!(ensure_usable("ALL_PROXY", "http://localhost:1").is_ok());
        for value in
            ["socks5://name:hunter2@localhost:1", "socks5h://localhost", "gopher://localhost"]
        {
            let refusal = ensure_usable("ALL_PROXY", value).unwrap_err().to_string();
            assert!(refusal.contains("ALL_PROXY") && !refusal.contains("hunter2"));
        }
    }
}
