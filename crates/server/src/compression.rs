//! Content that is compressed once, however often it is sent.

use std::io::Write;
use std::sync::OnceLock;

use axum::body::Bytes;
use axum::http::{HeaderMap, header};

/// The best for gzip. Brotli's 10 and 11 take seconds for the app, and so does 9 without optimisation.
const LEVEL: u32 = if cfg!(debug_assertions) { 1 } else { 9 };

#[derive(Clone, Copy)]
pub enum Encoding {
    Brotli,
    /// Over plain HTTP, browsers accept only this.
    Gzip,
}

impl Encoding {
    /// The best first.
    pub const ALL: [Self; 2] = [Self::Brotli, Self::Gzip];

    pub fn name(self) -> &'static str {
        match self {
            Self::Brotli => "br",
            Self::Gzip => "gzip",
        }
    }

    /// The best that a request names and does not rule out with `q=0`.
    pub fn accepted_by(headers: &HeaderMap) -> Option<Self> {
        let lines = headers.get_all(header::ACCEPT_ENCODING).iter().flat_map(|it| it.to_str());
        let offers = lines.flat_map(|line| line.split(',')).filter_map(|offer| {
            let (name, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
            let weight: f32 = weight.split_once('=')?.1.trim().parse().ok()?;
            (weight > 0.0).then_some(name.trim())
        });
        let offers: Vec<&str> = offers.collect();
        Self::ALL
            .into_iter()
            .find(|it| offers.iter().any(|name| name.eq_ignore_ascii_case(it.name())))
    }

    fn compress(self, plain: &[u8]) -> std::io::Result<Vec<u8>> {
        match self {
            Self::Brotli => {
                let mut writer = brotli::CompressorWriter::new(Vec::new(), 4096, LEVEL, 22);
                writer.write_all(plain).map(|()| writer.into_inner())
            }
            Self::Gzip => {
                let level = flate2::Compression::new(LEVEL);
                let mut writer = flate2::write::GzEncoder::new(Vec::new(), level);
                writer.write_all(plain).and_then(|()| writer.finish())
            }
        }
    }
}

pub struct Content {
    pub plain: Bytes,
    compressed: [OnceLock<Option<Bytes>>; 2],
}

impl Content {
    pub fn new(plain: Bytes) -> Self {
        Self { plain, compressed: Default::default() }
    }

    /// Nothing if that would be no smaller. The first call blocks while it is compressed.
    pub fn compressed(&self, encoding: Encoding) -> Option<Bytes> {
        let compress = || {
            let bytes = encoding.compress(&self.plain).ok()?;
            (bytes.len() < self.plain.len()).then(|| bytes.into())
        };
        self.compressed[encoding as usize].get_or_init(compress).clone()
    }
}
