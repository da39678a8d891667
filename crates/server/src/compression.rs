//! Content that is compressed once, however often it is sent.

use std::io::Write;
use std::num::NonZero;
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
    /// It takes the place of the quick gzip once it is ready.
    refined_gzip: OnceLock<Bytes>,
}

impl Content {
    pub fn new(plain: Bytes) -> Self {
        Self { plain, compressed: Default::default(), refined_gzip: OnceLock::new() }
    }

    /// Nothing if that would be no smaller. The first call blocks while it is compressed.
    pub fn compressed(&self, encoding: Encoding) -> Option<Bytes> {
        if let (Encoding::Gzip, Some(refined)) = (encoding, self.refined_gzip.get()) {
            return Some(refined.clone());
        }
        let compress = || {
            let bytes = encoding.compress(&self.plain).ok()?;
            (bytes.len() < self.plain.len()).then(|| bytes.into())
        };
        self.compressed[encoding as usize].get_or_init(compress).clone()
    }

    /// Makes its gzip about 5% smaller with Zopfli, which takes seconds for the app.
    pub fn refine_gzip(&self) {
        let Some(quick) = self.compressed(Encoding::Gzip) else { return };
        let options =
            zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
        let mut refined = Vec::new();
        let written =
            zopfli::compress(options, zopfli::Format::Gzip, &self.plain[..], &mut refined);
        if written.is_ok() && refined.len() < quick.len() {
            let _ = self.refined_gzip.set(refined.into());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn the_refined_gzip_is_smaller_and_holds_the_same() {
        let plain = String::from_iter((0..900).map(|n| format!("{} squared ", n * n)));
        let content = Content::new(plain.clone().into());
        let quick = content.compressed(Encoding::Gzip).unwrap();
        content.refine_gzip();
        let (refined, mut read) = (content.compressed(Encoding::Gzip).unwrap(), String::new());
        flate2::read::GzDecoder::new(&refined[..]).read_to_string(&mut read).unwrap();
        assert!(refined.len() < quick.len() && read == plain);
    }
}
