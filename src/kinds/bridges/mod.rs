//! Not built yet.

pub(super) const KIND: Option<&dyn crate::puzzle::AnyKind> = None;
