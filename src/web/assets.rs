//! The page's own files, compiled in.

use crate::api::Reply;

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
    "backup.js",
    "book.js",
    "class.js",
    "columns.js",
    "count.js",
    "database.js",
    "dom.js",
    "door.js",
    "downloads.js",
    "drops.js",
    "fields.js",
    "focus.js",
    "fonts.css",
    "fonts.js",
    "form.js",
    "fresh.js",
    "gallery.js",
    "grader.js",
    "history.js",
    "icon.svg",
    "idle.js",
    "index.html",
    "keeping.js",
    "labels.js",
    "lesson.js",
    "levels.js",
    "lists.js",
    "look.js",
    "main.js",
    "marks.js",
    "material.js",
    "messages.js",
    "my-classes.js",
    "my-runs.js",
    "my-sheets.js",
    "nameless.js",
    "names.js",
    "own-picture.js",
    "picker.js",
    "pictures.js",
    "preview.js",
    "progress.js",
    "pupil-fields.js",
    "reading.js",
    "refusal.js",
    "register.js",
    "resolved.js",
    "roll.js",
    "run-store.js",
    "runs.js",
    "section.js",
    "sections.js",
    "sent.js",
    "several.js",
    "shelf.js",
    "squares.js",
    "storage.js",
    "store.js",
    "style.css",
    "undo.js",
    "uploads.js",
    "used-before.js",
];

pub(super) fn asset(path: &str) -> Option<Reply> {
    let name = Some(path.trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or("index.html");
    let (_, text) = ASSETS.iter().find(|(own, _)| *own == name)?;
    let media_type = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    Some(Reply::file(media_type, text.as_bytes().into()))
}
