//! The browser app, from inside the program.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use fourfold_words::msg;
use rust_embed::Embed;

use crate::compression::{Content, Encoding};
use crate::csp;
use crate::failure::Failure;

#[derive(Embed)]
#[folder = "../../web/dist"]
#[allow_missing = true]
struct Embedded;

const PAGE: &str = "index.html";

/// This tag is how the app knows of a server without asking, which a static site must not do.
const END_OF_HEAD: &str = "<meta name=\"fourfold-server\" content=\"\" /></head>";

struct File {
    media_type: String,
    content: Content,
}

pub struct App {
    files: BTreeMap<String, Arc<File>>,
    /// A worker obeys the policy that came with its own script, so every file has it.
    policy: String,
}

impl App {
    pub fn embedded() -> Self {
        Self::new(Embedded::iter().filter_map(|name| {
            let file = Embedded::get(&name)?;
            let media_type = file.metadata.mimetype().to_owned();
            let bytes = match file.data {
                Cow::Borrowed(bytes) => Bytes::from_static(bytes),
                Cow::Owned(bytes) => bytes.into(),
            };
            Some((name.into_owned(), media_type, bytes))
        }))
    }

    /// Each file is a name, a media type and its bytes.
    fn new(given: impl IntoIterator<Item = (String, String, Bytes)>) -> Self {
        let (mut files, mut page) = (BTreeMap::new(), String::new());
        for (name, media_type, mut bytes) in given {
            if name == PAGE {
                page = String::from_utf8_lossy(&bytes).replacen("</head>", END_OF_HEAD, 1);
                bytes = page.clone().into();
            }
            files.insert(name, Arc::new(File { media_type, content: Content::new(bytes) }));
        }
        Self { files, policy: csp::policy(&page) }
    }

    pub fn has_page(&self) -> bool {
        self.files.contains_key(PAGE)
    }

    /// Compresses the files in the background, so that the first visitor need not wait for that.
    pub fn warm_up(self: Arc<Self>) {
        std::thread::spawn(move || {
            // The Chinese font is larger than all the rest, and few ask for it.
            let usual = || self.files.iter().filter(|(name, _)| !name.ends_with(".ttf"));
            for encoding in Encoding::ALL.into_iter().rev() {
                usual().for_each(|(_, file)| drop(file.content.compressed(encoding)));
            }
            // Teaching loads apart, and no first tile waits for it.
            let of_play = usual().filter(|(name, _)| !name.starts_with("assets/teach"));
            of_play.for_each(|(_, file)| file.content.refine_gzip());
        });
    }
}

pub async fn file(
    State(app): State<Arc<App>>,
    method: Method,
    uri: Uri,
    request: HeaderMap,
) -> Result<Response, Failure> {
    let name = Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty());
    let name = name.unwrap_or(PAGE);
    let file = app.files.get(name).filter(|_| matches!(method, Method::GET | Method::HEAD));
    let Some(file) = file else {
        let cause = match name == PAGE && !app.has_page() {
            true => msg!("server-no-app"),
            false => msg!("server-no-page"),
        };
        return Err(Failure::new(StatusCode::NOT_FOUND, "not_found", cause));
    };
    // An asset's name changes whenever it does.
    let keep = if name.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CONTENT_TYPE, &*file.media_type),
        (header::CACHE_CONTROL, keep),
        (header::VARY, "accept-encoding"),
        (header::CONTENT_SECURITY_POLICY, &app.policy),
    ];
    if let Some(encoding) = Encoding::accepted_by(&request) {
        let file = Arc::clone(file);
        let compressed = tokio::task::spawn_blocking(move || file.content.compressed(encoding));
        if let Some(bytes) = compressed.await.map_err(Failure::internal)? {
            let encoding = [(header::CONTENT_ENCODING, HeaderValue::from_static(encoding.name()))];
            return Ok((headers, encoding, bytes).into_response());
        }
    }
    Ok((headers, file.content.plain.clone()).into_response())
}

#[cfg(test)]
mod tests {
    use std::io::{Read, read_to_string};

    use super::*;

    #[tokio::test]
    async fn the_page_is_sent_in_the_best_encoding_that_is_accepted_under_its_policy() {
        let body = "<p>Fourfold</p>".repeat(50);
        let page = format!("<head></head>{body}");
        let app = Arc::new(App::new([(PAGE.into(), "text/html".into(), page.into())]));
        for (accepted, expected) in [
            ("gzip, deflate, br, zstd", "br"),
            ("gzip, deflate", "gzip"),
            ("br;q=0, GZIP; q=0.5", "gzip"),
            ("gzip;q=0.0", ""),
            ("", ""),
        ] {
            let request = [(header::ACCEPT_ENCODING, HeaderValue::from_static(accepted))];
            let request = HeaderMap::from_iter(request);
            let response = file(State(Arc::clone(&app)), Method::GET, Uri::default(), request);
            let (head, bytes) = response.await.unwrap().into_parts();
            let header = |name| head.headers.get(name).map_or("", |it| it.to_str().unwrap());
            assert_eq!([header("content-encoding"), header("vary")], [expected, "accept-encoding"]);
            assert!(header("content-security-policy").starts_with("default-src 'self';"));
            let bytes = axum::body::to_bytes(bytes, usize::MAX).await.unwrap();
            let reader: Box<dyn Read> = match expected {
                "br" => Box::new(brotli::Decompressor::new(&bytes[..], 4096)),
                "gzip" => Box::new(flate2::read::GzDecoder::new(&bytes[..])),
                _ => Box::new(&bytes[..]),
            };
            assert_eq!(read_to_string(reader).unwrap(), format!("<head>{END_OF_HEAD}{body}"));
        }
    }
}
