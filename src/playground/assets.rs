//! The page, embedded in the binary. No request ever reaches the file system.

use std::borrow::Cow;

use crate::say::Lang;

const HTML: &str = "text/html; charset=utf-8";

macro_rules! embed {
    ($($path:literal,)+) => {
        &[$(($path, include_str!(concat!("../../web/page/", $path)))),+]
    };
}

/// A test holds that this is all of `web/page`.
const FILES: &[(&str, &str)] = embed![
    "check/comparison.js",
    "check/replay.js",
    "check/view.js",
    "icon.svg",
    "index.html",
    "main.js",
    "play/gestures.js",
    "play/view.js",
    "shared/ask.js",
    "shared/bitmap.js",
    "shared/board.js",
    "shared/controls.js",
    "shared/dom.js",
    "shared/icons.js",
    "shared/keys.js",
    "shared/link.js",
    "shared/notice.js",
    "shared/redraw.js",
    "shared/storage.js",
    "shared/words.js",
    "stars/camera.js",
    "stars/explorer.js",
    "stars/gestures.js",
    "stars/painter.js",
    "stars/view.js",
    "style/base.css",
    "style/board.css",
    "style/check.css",
    "style/chevron.svg",
    "style/controls.css",
    "style/play.css",
    "style/stars.css",
    "style/tree.css",
    "style/watch.css",
    "watch/moment.js",
    "watch/panels.js",
    "watch/tree.js",
    "watch/view.js",
];

/// The media type and the text at a URL's `path`.
pub(super) fn find(path: &str, lang: Lang) -> Option<(&'static str, Cow<'static, str>)> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let &(name, text) = FILES.iter().find(|(name, _)| *name == wanted)?;
    Some(match (name.rsplit_once('.')?.1, lang) {
        ("html", Lang::En) => (HTML, text.into()),
        ("html", Lang::Ko) => (HTML, text.replacen(r#"lang="en""#, r#"lang="ko""#, 1).into()),
        ("css", _) => ("text/css; charset=utf-8", text.into()),
        ("svg", _) => ("image/svg+xml", text.into()),
        _ => ("text/javascript; charset=utf-8", text.into()),
    })
}
