//! Settings from the environment, or else from `.env` in the current folder.

mod database_name;
mod env_file;

use std::collections::HashMap;
use std::net::SocketAddr;
use std::num::{NonZeroU32, NonZeroU64};
use std::ops::RangeInclusive;
use std::str::FromStr;

pub use database_name::Mistake;
use env_file::EnvFile;

use crate::store::Store;

/// Holds the token, so it has no `Debug`.
#[derive(Default)]
pub struct Settings(HashMap<String, String>);

/// Never holds a value, which could be the token.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingsError {
    Unreadable(String),
    Line(usize),
    Value(&'static str),
    DatabaseName(Mistake),
}

/// The shards that this process runs, out of `total`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shards {
    pub range: RangeInclusive<u32>,
    pub total: u32,
}

impl FromStr for Shards {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (range, total) = text.split_once('/').ok_or(())?;
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let number = |text: &str| text.trim().parse::<u32>().map_err(drop);
        let first = number(first)?;
        let last = number(last)?;
        let total = number(total)?;
        (first <= last && last < total).then_some(Self { range: first..=last, total }).ok_or(())
    }
}

const NAMES: [&str; 9] = [
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "DISCORD_GUILD_ID",
    "DISCORD_API_URL",
    "PIPSEAL_RATE_LIMIT",
    "PIPSEAL_SHARDS",
    "PIPSEAL_METRICS_ADDR",
    "PIPSEAL_VERIFIER_URL",
    "RUST_LOG",
];

impl Settings {
    pub fn load() -> Result<Self, SettingsError> {
        let mut file = EnvFile::load()?;
        for name in NAMES {
            match std::env::var(name) {
                Ok(value) if !value.trim().is_empty() => {
                    file.values.insert(name.to_owned(), value);
                    file.incomplete.remove(name);
                }
                Err(std::env::VarError::NotUnicode(_)) => return Err(SettingsError::Value(name)),
                _ => {}
            }
        }
        let settings = Self(file.values);
        settings.check_database_name(file.incomplete.contains("DATABASE_URL"))?;
        Ok(settings)
    }

    /// Keeps a slip from starting an empty database. One that exists is used whatever its name, since it holds a log.
    fn check_database_name(&self, lacks_variable: bool) -> Result<(), SettingsError> {
        let Some(path) = Store::path_of(self.database_url()).ok().filter(|path| !path.exists()) else { return Ok(()) };
        let mistake = database_name::mistake_in(&path).or(lacks_variable.then_some(Mistake::Variable));
        mistake.map_or(Ok(()), |mistake| Err(SettingsError::DatabaseName(mistake)))
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    fn parsed<T: FromStr>(&self, name: &'static str) -> Result<Option<T>, SettingsError> {
        self.get(name).map(|value| value.parse().map_err(|_| SettingsError::Value(name))).transpose()
    }

    pub fn token(&self) -> Option<&str> {
        self.get("DISCORD_TOKEN")
    }

    pub fn database_url(&self) -> &str {
        self.get("DATABASE_URL").unwrap_or("sqlite:pipseal.db")
    }

    pub fn log_filter(&self) -> &str {
        self.get("RUST_LOG").unwrap_or("info")
    }

    pub fn guild(&self) -> Result<Option<NonZeroU64>, SettingsError> {
        self.parsed("DISCORD_GUILD_ID")
    }

    /// A stand-in for Discord. The token goes to it, so it must be on this machine.
    pub fn api_url(&self) -> Result<Option<&str>, SettingsError> {
        match self.get("DISCORD_API_URL") {
            Some(url) if !is_loopback(url) || !is_http_origin(url) => Err(SettingsError::Value("DISCORD_API_URL")),
            url => Ok(url.map(|url| url.trim_end_matches('/'))),
        }
    }

    /// Commands a minute for one user, or `None` for no limit.
    pub fn rate_limit(&self) -> Result<Option<NonZeroU32>, SettingsError> {
        Ok(NonZeroU32::new(self.parsed("PIPSEAL_RATE_LIMIT")?.unwrap_or(120)))
    }

    pub fn shards(&self) -> Result<Option<Shards>, SettingsError> {
        self.parsed("PIPSEAL_SHARDS")
    }

    pub fn metrics_address(&self) -> Result<Option<SocketAddr>, SettingsError> {
        self.parsed("PIPSEAL_METRICS_ADDR")
    }

    /// Where `web/verify.html` is published. The bot links to it, and never fetches it.
    pub fn verifier_url(&self) -> Result<Option<String>, SettingsError> {
        const NAME: &str = "PIPSEAL_VERIFIER_URL";
        const MOST_BYTES: usize = 500;
        let Some(url) = self.parsed::<url::Url>(NAME)? else { return Ok(None) };
        // A browser withholds its cryptography from any other page.
        let is_secure = url.scheme() == "https" || (url.scheme() == "http" && is_loopback(url.as_str()));
        let has_login = !url.username().is_empty() || url.password().is_some();
        if !is_secure || has_login || url.as_str().len() > MOST_BYTES {
            return Err(SettingsError::Value(NAME));
        }
        // A parenthesis would end a link in Markdown.
        Ok(Some(url.as_str().replace('(', "%28").replace(')', "%29")))
    }
}

/// Whether a route can be appended to `url`.
fn is_http_origin(url: &str) -> bool {
    url::Url::parse(url).is_ok_and(|url| {
        matches!(url.scheme(), "http" | "https") && url.as_str() == url.origin().ascii_serialization() + "/"
    })
}

pub fn is_loopback(url: &str) -> bool {
    url::Url::parse(url).is_ok_and(|url| match url.host() {
        Some(url::Host::Ipv4(address)) => address.is_loopback(),
        Some(url::Host::Ipv6(address)) => address.is_loopback(),
        Some(url::Host::Domain(name)) => name == "localhost",
        None => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_machine_is_loopback() {
        for url in ["http://127.0.0.1:80", "ws://127.9.9.9/ws", "ws://[::1]:1", "http://localhost:8"] {
            assert!(is_loopback(url), "{url}");
        }
        for url in [
            "wss://gateway.example",
            "http://127.0.0.1.example",
            "http://127.0.0.1@host.example",
            "http://0.0.0.0",
            "127.0.0.1",
            "",
        ] {
            assert!(!is_loopback(url), "{url}");
        }
    }

    #[test]
    fn a_stand_in_is_a_bare_loopback_address() {
        let settings = |url: &str| Settings([("DISCORD_API_URL".to_owned(), url.to_owned())].into());
        assert_eq!(settings("http://127.0.0.1:8080/").api_url(), Ok(Some("http://127.0.0.1:8080")));
        for url in ["https://host.example", "http://[::1]/api/v10", "http://[::1]?a", "http://a@[::1]", "ws://[::1]"] {
            assert_eq!(settings(url).api_url(), Err(SettingsError::Value("DISCORD_API_URL")), "{url}");
        }
    }

    #[test]
    fn the_verifier_is_at_a_secure_address_that_can_be_posted() {
        let read = |url: &str| Settings([("PIPSEAL_VERIFIER_URL".to_owned(), url.to_owned())].into()).verifier_url();
        assert_eq!(read("HTTPS://Dice.example/a (1).html"), Ok(Some("https://dice.example/a%20%281%29.html".into())));
        assert_eq!(read("http://localhost:8000"), Ok(Some("http://localhost:8000/".into())));
        let long = format!("https://dice.example/{}", "a".repeat(500));
        for url in ["dice.example/verify.html", "http://dice.example", "file:///a", "https://a:b@dice.example", &long] {
            assert_eq!(read(url), Err(SettingsError::Value("PIPSEAL_VERIFIER_URL")), "{url}");
        }
    }

    #[test]
    fn shards_are_a_range_within_their_total() {
        assert_eq!("0-3/8".parse(), Ok(Shards { range: 0..=3, total: 8 }));
        assert_eq!("2/3".parse(), Ok(Shards { range: 2..=2, total: 3 }));
        for text in ["0-8/8", "3-1/8", "0/0", "4", "a-b/c"] {
            assert_eq!(text.parse::<Shards>(), Err(()), "{text}");
        }
    }

    #[test]
    fn a_file_is_read_as_editors_save_it() {
        let text = "\u{feff}# réglages\r\nexport DISCORD_TOKEN = “a.b”\u{a0}\r\nPIPSEAL_RATE_LIMIT=0 # none\r\nDATABASE_URL=\r\n";
        let wide: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &wide] {
            let settings = Settings(EnvFile::parse(bytes).unwrap().values);
            assert_eq!(
                (settings.token(), settings.rate_limit(), settings.database_url()),
                (Some("a.b"), Ok(None), "sqlite:pipseal.db")
            );
        }
        assert_eq!(EnvFile::parse(b"A=1\nDISCORD_TOKEN: secret").err(), Some(SettingsError::Line(2)));
    }
}
