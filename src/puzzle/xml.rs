//! Other programs' XML, as a flat list of elements for a kind to pick from.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

pub(crate) struct Element {
    pub line: usize,
    /// How many elements it stands in.
    pub depth: usize,
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub text: String,
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }
}

pub(crate) fn is_xml(text: &str) -> bool {
    let Some(tag) = text.trim_start().strip_prefix('<') else { return false };
    // A link or a mail address may stand in angle brackets too.
    let name = tag.split(['>', ' ', '\n']).next().unwrap_or_default();
    name.starts_with(['?', '!']) || (name.starts_with(char::is_alphabetic) && !name.contains([':', '@']))
}

/// The elements in the order in which they open, or the line and the cause of a fault.
pub(crate) fn elements(text: &str) -> Result<Vec<Element>, (usize, String)> {
    let mut reader = Reader::from_str(text);
    let mut elements: Vec<Element> = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    let (mut line, mut counted_to) = (1, 0);
    loop {
        let position = (reader.buffer_position() as usize).clamp(counted_to, text.len());
        line += text.as_bytes()[counted_to..position].iter().filter(|byte| **byte == b'\n').count();
        counted_to = position;
        let damaged = move |_| (line, "the XML is damaged here; export the file again".to_owned());
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) => {
                elements.push(element(&tag, line, open.len()).map_err(damaged)?);
                open.push(elements.len() - 1);
            }
            Event::Empty(tag) => elements.push(element(&tag, line, open.len()).map_err(damaged)?),
            Event::End(_) => drop(open.pop()),
            Event::Text(content) => {
                if let Some(index) = open.last() {
                    elements[*index].text.push_str(&content);
                }
            }
            Event::Eof if open.is_empty() => return Ok(elements),
            Event::Eof => return Err((line, "the XML is cut short; export the file again".into())),
            _ => {}
        }
    }
}

fn element(tag: &BytesStart<'_>, line: usize, depth: usize) -> quick_xml::Result<Element> {
    let mut attributes = Vec::new();
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute?;
        let value = quick_xml::escape::unescape(&attribute.value)?;
        attributes.push((attribute.key.as_ref().to_owned(), value.into_owned()));
    }
    Ok(Element { line, depth, name: tag.local_name().as_ref().to_lowercase(), attributes, text: String::new() })
}
