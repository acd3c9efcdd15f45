//! Why a text cannot be read as YAML, before that is put into words.

use granit_parser::{ErrorKind, ScanError};

pub(super) struct Fault {
    pub cause: Cause,
    /// From 1.
    pub line: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Empty,
    TooDeep,
    /// Over the limit once the aliases are expanded.
    TooLarge,
    SecondDocument,
    /// `<<` is followed by something other than maps.
    BadMerge,
    /// A text starts with `!`.
    Tag,
    /// A text starts with `*` or `&`.
    AliasOrAnchor,
    ControlCharacter,
    /// A `#` stands right behind a quote, a bracket or a comma.
    TightComment {
        /// In characters, from 0.
        column: usize,
    },
    OpenQuote,
    /// A backslash within double quotes starts no known escape.
    BadEscape,
    OpenBracket,
    /// A colon stands where no key can end.
    StrayColon,
    /// A line among options has no colon.
    MissingColon,
    /// Any other syntax error.
    Misfit,
}

impl Cause {
    pub fn at(self, line: usize) -> Fault {
        Fault { cause: self, line }
    }
}

impl Fault {
    /// `open_bracket` is the line of the innermost bracket that was open when the parser stopped.
    pub fn of_syntax(error: &ScanError, open_bracket: Option<usize>) -> Self {
        let line = error.marker().line();
        let cause = cause_of(error);
        // A bracket that is left open shows only further down, as a line that does not fit.
        let may_follow_from_bracket =
            matches!(cause, Cause::OpenBracket | Cause::StrayColon | Cause::MissingColon | Cause::Misfit);
        match open_bracket {
            Some(opened) if may_follow_from_bracket => Cause::OpenBracket.at(opened),
            _ => cause.at(line),
        }
    }
}

fn cause_of(error: &ScanError) -> Cause {
    use ErrorKind::*;
    match error.kind() {
        RecursionLimitExceeded => Cause::TooDeep,
        UndeclaredTagHandle
        | InvalidGlobalTagCharacter
        | InvalidTagTerminator
        | MissingTagUri
        | UnclosedVerbatimTag
        | InvalidTagEscape => Cause::Tag,
        UnknownAnchor | MissingAnchorOrAliasName => Cause::AliasOrAnchor,
        UnexpectedCharacter { character } if character.is_control() => Cause::ControlCharacter,
        CommentNotSeparated => Cause::TightComment { column: error.marker().col() },
        UnclosedQuotedScalar | DocumentIndicatorInQuotedScalar => Cause::OpenQuote,
        UnknownQuotedScalarEscape
        | MissingLowSurrogate
        | UnpairedLowSurrogate
        | InvalidQuotedScalarHexEscape
        | InvalidUnicodeEscape => Cause::BadEscape,
        UnclosedFlowCollection { .. }
        | MismatchedFlowCollectionEnd { .. }
        | MisplacedFlowCollectionEnd
        | BlockEntryInFlowCollection
        | ExpectedFlowMappingSeparator
        | ExpectedFlowSequenceSeparator
        | UnexpectedEofFlowMapping
        | UnexpectedEofFlowSequence
        | UnexpectedEofImplicitFlowMapping => Cause::OpenBracket,
        MappingValueNotAllowed | InvalidColonPlacement => Cause::StrayColon,
        SimpleKeyExpected | InvalidSimpleKey => Cause::MissingColon,
        _ => Cause::Misfit,
    }
}
