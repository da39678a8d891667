//! The app's Content-Security-Policy.

use data_encoding::BASE64;
use sha2::{Digest, Sha256};

/// It allows the server's own files, and what is inline in `page`, by its hash.
pub fn policy(page: &str) -> String {
    // A browser hashes what it has parsed, in which every line ends with a line feed.
    let page = page.replace("\r\n", "\n");
    let scripts = hashes(elements(&page, "script"));
    let attributes = page.split(" style=\"").skip(1).filter_map(|rest| rest.split('"').next());
    let styles = hashes(elements(&page, "style").into_iter().chain(attributes));
    // The reader of QR codes starts its worker from a blob.
    // Without 'unsafe-hashes', a hash does not apply to an attribute.
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{scripts}; \
         style-src 'self' 'unsafe-hashes'{styles}; img-src 'self' data: blob:; \
         worker-src 'self' blob:; \
         object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
}

/// The text of each such element that has any. The page is our own, so this need not parse HTML.
fn elements<'a>(page: &'a str, tag: &str) -> Vec<&'a str> {
    let (open, close) = (format!("<{tag}"), format!("</{tag}>"));
    let text = |rest: &'a str| Some(rest.split_once('>')?.1.split_once(&close)?.0);
    page.split(&open).skip(1).filter_map(text).filter(|text| !text.is_empty()).collect()
}

fn hashes<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let hash = |text| format!(" 'sha256-{}'", BASE64.encode(&Sha256::digest(text)));
    texts.into_iter().map(hash).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_inline_is_allowed_by_its_hash() {
        let page = "<script src=\"a.js\"></script><p style=\"margin: 0\"><script>\r\ngo()</script>";
        let policy = policy(page);
        assert!(
            policy.contains(
                "'wasm-unsafe-eval' 'sha256-X+HlXDFCD4Bqop7HqjTp35427DujHtkbKwuG9kqQv0w=';"
            ),
            "{policy}"
        );
        assert!(
            policy
                .contains("'unsafe-hashes' 'sha256-3lLjvpn0hfmuulQYNSUWKiNpmIiMg70GweVDtUWv7zA=';"),
            "{policy}"
        );
    }
}
