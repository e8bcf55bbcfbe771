//! How requests leave this machine: through which proxy, and trusting which certificates.

use std::sync::Arc;
use std::time::Duration;

use advent_store::settings::variable;
use anyhow::{Context, Result, bail};
use rustls::crypto::CryptoProvider;
use ureq::http::Uri;
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::{Agent, Proxy, ProxyBuilder, ProxyProtocol};

use super::settings::Settings;

/// In curl's order, the most specific first. curl leaves out the last two for HTTPS, but a proxy that
/// someone has set should not be gone round.
const PROXY_VARIABLES: [&str; 6] =
    ["https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY", "http_proxy", "HTTP_PROXY"];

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
        // A proxy would see the cookie of a plain request to loopback.
        .proxy(if settings.is_loopback {
            None
        } else {
            proxy(&settings.address.parse()?, variable)?
        });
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

/// The proxy for `address`, by the variables that `variable` gives.
fn proxy(address: &Uri, variable: impl Fn(&str) -> Option<String>) -> Result<Option<Proxy>> {
    let first = PROXY_VARIABLES.into_iter().find_map(|name| Some((name, variable(name)?)));
    let Some((name, value)) = first else { return Ok(None) };
    // Only a proxy can match hosts against the exceptions, and the real one may not be usable.
    let exceptions = variable("no_proxy").or_else(|| variable("NO_PROXY")).unwrap_or_default();
    let hosts = exceptions.split(',').map(str::trim).filter(|host| !host.is_empty());
    let matcher = hosts.fold(Proxy::builder(ProxyProtocol::Http), ProxyBuilder::no_proxy);
    if matcher.build()?.is_no_proxy(address) {
        return Ok(None);
    }
    // ureq would go round a proxy that it cannot use. The value may hold a password, so is not shown.
    let is_usable =
        |it: &Proxy| matches!(it.protocol(), ProxyProtocol::Http | ProxyProtocol::Https);
    Proxy::new(&value).ok().filter(is_usable).map(Some).with_context(|| {
        format!(
            "nothing was sent: {name} is not an http:// or https:// proxy, and SOCKS is not supported"
        )
    })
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

    /// The port of the proxy that these variables choose. Nothing is contacted.
    fn port(variables: &[(&str, &str)]) -> Result<Option<u16>> {
        let variable = |name: &str| Some(variables.iter().find(|it| it.0 == name)?.1.into());
        let proxy = proxy(&Uri::from_static("https://site.invalid"), variable)?;
        Ok(proxy.as_ref().map(Proxy::port))
    }

    #[test]
    fn the_most_specific_variable_wins() {
        let socks = ("ALL_PROXY", "socks5://localhost:9");
        let [https, all, http] = [
            ("HTTPS_PROXY", "http://localhost:1"),
            ("ALL_PROXY", "localhost:2"),
            ("http_proxy", "http://localhost:3"),
        ];
        assert_eq!(port(&[socks, https, http]).unwrap(), Some(1));
        assert_eq!(port(&[all, https]).unwrap(), Some(1));
        assert_eq!(port(&[all, http]).unwrap(), Some(2));
        assert_eq!(port(&[http]).unwrap(), Some(3));
        assert_eq!(port(&[]).unwrap(), None);
        assert_eq!(port(&[socks, ("NO_PROXY", "other.invalid, site.invalid")]).unwrap(), None);
        assert_eq!(port(&[https, ("no_proxy", "other.invalid,")]).unwrap(), Some(1));
    }

    #[test]
    fn a_proxy_that_would_be_bypassed_is_refused() {
        for value in
            ["socks5://name:hunter2@localhost:1", "socks5h://localhost", "gopher://localhost"]
        {
            let refusal = format!("{:#}", port(&[("ALL_PROXY", value)]).unwrap_err());
            assert!(refusal.contains("ALL_PROXY") && !refusal.contains("hunter2"));
        }
    }
}
