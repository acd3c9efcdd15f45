//! The things that a nonogram may show.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use crate::base::Size;
use crate::pictures::{Icon, Silhouette};

const LIST: &str = include_str!("subjects.txt");

static SUBJECTS: LazyLock<Vec<Subject>> = LazyLock::new(|| {
    let library: BTreeMap<_, _> = Icon::library().filter_map(|icon| Some((icon.name()?, icon))).collect();
    let mut subjects = Vec::new();
    for (side, names) in LIST.lines().filter_map(|line| line.split_once(": ")) {
        for name in names.split(' ') {
            subjects.push(Subject { icon: library[name], least_side: side.parse().ok(), silhouette: OnceLock::new() });
        }
    }
    subjects
});

#[derive(Clone)]
pub(super) struct Subject {
    pub icon: Icon,
    /// The side from which it can be named, if it is on the list.
    pub least_side: Option<usize>,
    silhouette: OnceLock<Silhouette>,
}

impl Subject {
    pub fn of(icon: Icon) -> Self {
        let listed = SUBJECTS.iter().find(|subject| subject.icon == icon);
        listed.cloned().unwrap_or(Self { icon, least_side: None, silhouette: OnceLock::new() })
    }

    pub fn all_for(size: Size) -> Vec<&'static Self> {
        SUBJECTS.iter().filter(|subject| subject.reads_at(size)).collect()
    }

    pub fn reads_at(&self, size: Size) -> bool {
        self.least_side.is_some_and(|side| side <= size.width.min(size.height))
    }

    /// Whether it would be wrong in a mirror.
    pub fn has_a_right_way_round(&self) -> bool {
        matches!(self.icon.name(), None | Some("clock" | "earth" | "music" | "question-mark" | "tick"))
    }

    /// Whether its outline alone would be taken for something else.
    pub fn must_be_solid(&self) -> bool {
        matches!(
            self.icon.name(),
            Some("cactus" | "christmas-tree" | "dice" | "hand" | "ice-cream" | "rabbit" | "rocket" | "teapot")
        )
    }

    pub fn tilted(&self, slope: isize) -> Self {
        Self { silhouette: self.silhouette().tilted(slope).into(), ..*self }
    }

    pub fn silhouette(&self) -> &Silhouette {
        self.silhouette.get_or_init(|| self.icon.silhouette())
    }
}
