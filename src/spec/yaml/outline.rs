//! The shape of a spec and the place of each value, within bounds on depth and on aliases.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use granit_parser::{Event, Parser, ScalarStyle, Span, StrInput, StructureStyle, Tag};

use super::fault::{Cause, Fault};
use super::typed::Typed;
use crate::base::limits;

pub(super) const DEEPEST: usize = 16;
/// What a value weighs besides its text.
const NODE_BYTES: usize = 32;
/// The tags that change nothing in a spec. Any other is a text that starts with `!`.
const HARMLESS_TAGS: [&str; 5] = ["str", "int", "bool", "seq", "map"];

pub(super) struct Outline<'a> {
    /// From 1.
    pub line: usize,
    pub shape: Shape<'a>,
    /// Its size with its aliases expanded.
    bytes: usize,
    /// How many lists and maps lie one within another here, counting this one.
    height: usize,
}

/// An alias shares the outline of its anchor, so no alias is expanded before all are known to be within the limit.
pub(super) enum Shape<'a> {
    Scalar(Typed<'a>),
    List(Vec<Rc<Outline<'a>>>),
    /// Keys and values in turn.
    Map(Vec<Rc<Outline<'a>>>),
}

/// An `&name` in the text.
pub(super) struct Anchor {
    pub name: String,
    pub line: usize,
}

/// The outline of the text's one document, and the anchors that no alias uses.
pub(super) fn read(source: &str) -> Result<(Rc<Outline<'_>>, Vec<Anchor>), Fault> {
    // The parser refuses tabs that serde_yaml takes, such as those before the items of a list in brackets. So tabs are
    // left for serde_yaml to judge. A space is as long as a tab, and every place stays the same.
    let without_tabs = source.replace('\t', " ");
    let options = granit_parser::options! { emit_anchor_events: true, flow_nesting_limit: DEEPEST };
    let mut reader = Reader {
        source,
        parser: Parser::new_from_str_with_options(&without_tabs, options),
        anchored: HashMap::new(),
        unused_anchors: BTreeMap::new(),
        open_brackets: Vec::new(),
        bytes: 0,
    };
    let outline = reader.document()?;
    Ok((outline, reader.unused_anchors.into_values().collect()))
}

struct Reader<'a, 'p> {
    source: &'a str,
    parser: Parser<'p, StrInput<'p>>,
    /// The finished values that have an anchor, by the parser's number for it.
    anchored: HashMap<usize, Rc<Outline<'a>>>,
    unused_anchors: BTreeMap<usize, Anchor>,
    /// The line of each `[` and `{` that is open.
    open_brackets: Vec<usize>,
    /// The size of the spec so far, with its aliases expanded.
    bytes: usize,
}

impl<'a, 'p> Reader<'a, 'p> {
    fn document(&mut self) -> Result<Rc<Outline<'a>>, Fault> {
        let mut root = None;
        while let Some((event, span)) = self.next_event()? {
            if matches!(event, Event::DocumentStart { .. }) && root.is_some() {
                return Err(Cause::SecondDocument.at(span.start.line()));
            }
            if event.is_node() {
                root = Some(self.value(&event, span, 0)?);
            }
        }
        root.ok_or(Cause::Empty.at(1))
    }

    /// The next event that is not an anchor's name. Those are noted in passing.
    fn next_event(&mut self) -> Result<Option<(Event<'p>, Span)>, Fault> {
        while let Some(next) = self.parser.next() {
            let (event, span) = next.map_err(|error| Fault::of_syntax(&error, self.open_brackets.last().copied()))?;
            let Event::Anchor { anchor_id, name, .. } = event else {
                return Ok(Some((event, span)));
            };
            let line = span.start.line();
            if !name.chars().all(is_in_anchor_name) {
                return Err(Cause::AliasOrAnchor.at(line));
            }
            self.unused_anchors.insert(anchor_id, Anchor { name: name.into_owned(), line });
        }
        Ok(None)
    }

    /// The value that starts with this event, inside `depth` lists and maps.
    fn value(&mut self, event: &Event<'p>, span: Span, depth: usize) -> Result<Rc<Outline<'a>>, Fault> {
        if event.tag().is_some_and(|tag| !is_harmless(tag)) {
            let tag_start = span.tag_start().unwrap_or(span.start);
            return Err(Cause::Tag.at(tag_start.line()));
        }
        let line = span.start.line();
        let outline = match event {
            Event::Alias { anchor_id, .. } => return self.alias(*anchor_id, line, depth),
            Event::Scalar { style, .. } => self.scalar(*style, span, event.tag().is_some())?,
            Event::SequenceStart { style, .. } => self.collection(Shape::List, *style, line, depth)?,
            Event::MappingStart { style, .. } => self.collection(Shape::Map, *style, line, depth)?,
            _ => return Err(Cause::Misfit.at(line)),
        };
        let outline = Rc::new(outline);
        if let Some(anchor_id) = event.anchor_id() {
            self.anchored.insert(anchor_id, Rc::clone(&outline));
        }
        Ok(outline)
    }

    fn alias(&mut self, anchor_id: usize, line: usize, depth: usize) -> Result<Rc<Outline<'a>>, Fault> {
        // A value that is not finished yet holds this alias of itself, and so is endlessly deep.
        let Some(outline) = self.anchored.get(&anchor_id).cloned() else {
            return Err(Cause::TooDeep.at(line));
        };
        if depth + outline.height > DEEPEST {
            return Err(Cause::TooDeep.at(line));
        }
        self.weigh(outline.bytes, line)?;
        self.unused_anchors.remove(&anchor_id);
        Ok(outline)
    }

    fn scalar(&mut self, style: ScalarStyle, span: Span, has_tag: bool) -> Result<Outline<'a>, Fault> {
        let line = span.start.line();
        let place = span.byte_range().ok_or(Cause::Misfit.at(line))?;
        let typed = Typed::new(self.source, place, style, has_tag);
        let bytes = NODE_BYTES + typed.bytes();
        self.weigh(bytes, line)?;
        Ok(Outline { line, shape: Shape::Scalar(typed), bytes, height: 0 })
    }

    fn collection(
        &mut self,
        shape: fn(Vec<Rc<Outline<'a>>>) -> Shape<'a>,
        style: StructureStyle,
        line: usize,
        depth: usize,
    ) -> Result<Outline<'a>, Fault> {
        if depth == DEEPEST {
            return Err(Cause::TooDeep.at(line));
        }
        let bytes_before = self.bytes;
        self.weigh(NODE_BYTES, line)?;

        let is_in_brackets = style == StructureStyle::Flow;
        if is_in_brackets {
            self.open_brackets.push(line);
        }
        let mut children = Vec::new();
        while let Some((event, span)) = self.next_event()? {
            if !event.is_node() {
                break;
            }
            children.push(self.value(&event, span, depth + 1)?);
        }
        if is_in_brackets {
            self.open_brackets.pop();
        }

        let line = children.first().map_or(line, |first| first.line);
        let height = 1 + children.iter().map(|child| child.height).max().unwrap_or(0);
        Ok(Outline { line, shape: shape(children), bytes: self.bytes - bytes_before, height })
    }

    fn weigh(&mut self, bytes: usize, line: usize) -> Result<(), Fault> {
        self.bytes += bytes;
        if self.bytes > limits::LIST_BYTES {
            return Err(Cause::TooLarge.at(line));
        }
        Ok(())
    }
}

fn is_harmless(tag: &Tag) -> bool {
    tag.core_suffix().is_some_and(|name| HARMLESS_TAGS.contains(&name))
}

/// serde_yaml ends a name at any other character, and would then read another spec than the one outlined.
fn is_in_anchor_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_')
}
