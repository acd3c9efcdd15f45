//! What a request must be to get an answer: from our own page, and not too large.

use std::future::poll_fn;
use std::pin::Pin;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::api::Reply;
use crate::base::Error;

/// Nothing loads from elsewhere. Blobs are the previews, and the PDF on its way to the printer.
const POLICY: &str = "default-src 'self'; img-src 'self' blob: data:; frame-src blob:; object-src blob:; \
                      base-uri 'none'; form-action 'self'; frame-ancestors 'self'";

pub(super) async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = if is_from_our_page(request.headers(), port) {
        next.run(request).await
    } else {
        let error =
            Error::new("this server answers only its own page").with_hint(format!("open http://127.0.0.1:{port}/"));
        Reply::refusal(403, &error).into_response()
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// `Host` stops a name that was pointed at this computer, and `Origin` a form on another site.
fn is_from_our_page(headers: &HeaderMap, port: u16) -> bool {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or("").to_ascii_lowercase();
    let (name, given_port) = host.split_once(':').unwrap_or((&host, "80"));
    ["127.0.0.1", "localhost"].contains(&name)
        && given_port == port.to_string()
        && headers.get_all(header::ORIGIN).iter().all(|origin| *origin == *format!("http://{host}"))
}

/// `None` for a body over the limit, which is read on and thrown away: a sender that is cut off never sees the answer.
pub(super) async fn read(mut body: Body, limit: usize) -> Result<Option<Vec<u8>>, Reply> {
    const PATIENCE: Duration = Duration::from_secs(20);
    let (mut bytes, mut length) = (Vec::new(), 0_usize);
    let read = async {
        while let Some(frame) = poll_fn(|context| Pin::new(&mut body).poll_frame(context)).await {
            let data = frame.ok()?.into_data().unwrap_or_default();
            length = length.saturating_add(data.len());
            if length <= limit {
                bytes.extend_from_slice(&data);
            }
        }
        Some(())
    };
    let is_whole = tokio::time::timeout(PATIENCE, read).await.is_ok_and(|end| end.is_some());
    if length > limit {
        Ok(None)
    } else if is_whole {
        Ok(Some(bytes))
    } else {
        Err(Reply::refusal(408, &Error::new("the request did not arrive whole")))
    }
}
