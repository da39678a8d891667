//! The browser app, from inside the program.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use fourfold_words::msg;
use rust_embed::Embed;

use crate::failure::Failure;
use crate::routes::Server;

#[derive(Embed)]
#[folder = "../../web/dist"]
#[allow_missing = true]
struct App;

const PAGE: &str = "index.html";

pub fn is_embedded() -> bool {
    App::get(PAGE).is_some()
}

pub async fn file(State(server): State<Arc<Server>>, method: Method, uri: Uri) -> Response {
    let name = Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty());
    let name = name.unwrap_or(PAGE);
    let Some(file) = App::get(name).filter(|_| matches!(method, Method::GET | Method::HEAD)) else {
        let cause = match name == PAGE && !is_embedded() {
            true => msg!("server-no-app"),
            false => msg!("server-no-page"),
        };
        return Failure::new(StatusCode::NOT_FOUND, "not_found", cause).into_response();
    };
    // An asset's name changes whenever it does.
    let keep = if name.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CONTENT_TYPE, file.metadata.mimetype().to_owned()),
        (header::CACHE_CONTROL, keep.to_owned()),
    ];
    if name != PAGE {
        return (headers, file.data).into_response();
    }
    // This tag is how the app knows of a server without asking, which a static site must not do.
    let public = server.public.as_deref().unwrap_or_default();
    let tag = format!("<meta name=\"fourfold-server\" content=\"{public}\" /></head>");
    (headers, String::from_utf8_lossy(&file.data).replacen("</head>", &tag, 1)).into_response()
}
