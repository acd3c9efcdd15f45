//! The page's own files, compiled in.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use super::reply::Refusal;
use crate::base::Error;
use crate::service::{emoji_font, title_font};

macro_rules! assets {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../web/page/", $name)))),*]
    };
}

static ASSETS: &[(&str, &str)] = assets![
    "age.js",
    "api.js",
    "artwork.js",
    "audience.js",
    "book.js",
    "class.js",
    "count.js",
    "dom.js",
    "downloads.js",
    "drops.js",
    "fields.js",
    "focus.js",
    "form.js",
    "gallery.js",
    "grader.js",
    "history.js",
    "icon.svg",
    "index.html",
    "levels.js",
    "lists.js",
    "look.js",
    "main.js",
    "messages.js",
    "my-classes.js",
    "my-sheets.js",
    "own-picture.js",
    "phrasing.js",
    "picker.js",
    "pictures.js",
    "preview.js",
    "pupil-fields.js",
    "reading.js",
    "register.js",
    "roll.js",
    "section.js",
    "sections.js",
    "seeds.js",
    "sent.js",
    "several.js",
    "shelf.js",
    "squares.js",
    "storage.js",
    "store.js",
    "style.css",
    "undo.js",
    "uploads.js",
];

pub(super) async fn asset(uri: Uri) -> Response {
    let name = Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or("index.html");
    let fonts = [("title.ttf", title_font()), ("pictures.ttf", emoji_font())];
    if let Some((_, font)) = fonts.into_iter().find(|(own, _)| *own == name) {
        return ([(header::CONTENT_TYPE, "font/ttf")], font).into_response();
    }
    let Some((_, text)) = ASSETS.iter().find(|(own, _)| *own == name) else {
        return Refusal(StatusCode::NOT_FOUND, Error::new("there is no such page")).into_response();
    };
    let media_type = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, media_type)], *text).into_response()
}
