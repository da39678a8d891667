//! What holds for every route.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Poll;

use axum::body::{Body, HttpBody};
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use fourfold_words::msg;
use futures_util::{StreamExt, stream};

use crate::failure::Failure;

pub async fn around_every_route(request: Request, next: Next) -> Response {
    let is_unread = Arc::new(AtomicBool::new(!request.body().is_end_stream()));
    let mut response = if !request.method().is_safe() && is_cross_origin(request.headers()) {
        Failure::new(StatusCode::FORBIDDEN, "cross_site", msg!("server-cross-site")).into_response()
    } else {
        next.run(request.map(|body| clearing_at_end(body, Arc::clone(&is_unread)))).await
    };
    let is_refusal = !response.status().is_success();
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    // The rest of the body is in the way of any further request on this connection.
    if is_refusal && is_unread.load(Ordering::Relaxed) {
        headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    response
}

/// Whether a browser sent this for a page that is not ours. Other programs send neither header.
///
/// `Sec-Fetch-Site` comes first, since it is right even if a proxy has changed `Host`. Browsers send
/// it only over HTTPS and to localhost.
fn is_cross_origin(headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    if let Some(site) = text("sec-fetch-site") {
        return !matches!(site, "same-origin" | "none");
    }
    text("origin").is_some_and(|origin| {
        let hosts = origin.split_once("://").zip(text("host"));
        !hosts.is_some_and(|((_, theirs), ours)| theirs.eq_ignore_ascii_case(ours))
    })
}

/// The same body, which clears `flag` once it has been read to its end.
fn clearing_at_end(body: Body, flag: Arc<AtomicBool>) -> Body {
    let end = stream::poll_fn(move |_| {
        flag.store(false, Ordering::Relaxed);
        Poll::Ready(None)
    });
    Body::from_stream(body.into_data_stream().chain(end))
}
