//! What every kind must do, checked on a few boards of each level.

use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use super::ALL;
use crate::Worksheet;
use crate::base::{Language, Rng, Seed, Wording};
use crate::draw::{Color, Drawing, Fonts, Palette, Pen, Point, Rect, Shape};
use crate::grading::grade_all;
use crate::puzzle::{AnyKind, Options, Solved, Status};

struct Sample {
    kind: &'static dyn AnyKind,
    options: Arc<Options>,
    solved: Arc<dyn Solved>,
}

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let of_kind = |kind: &&'static dyn AnyKind| {
        let levels: Vec<_> = kind.info().levels.iter().map(|(level, _)| level.name()).collect();
        let book = Worksheet::sample(*kind, &json!({ "level": levels, "count": 2 }), "kinds").unwrap().make().unwrap();
        let sample = |puzzle: &crate::Puzzle| Sample {
            kind: *kind,
            options: book.settings[0].options.clone(),
            solved: puzzle.solved.clone(),
        };
        book.puzzles().map(sample).collect::<Vec<_>>()
    };
    ALL.iter().flat_map(of_kind).collect()
});

#[test]
fn every_kind_speaks_every_language() {
    ALL.iter().for_each(|kind| kind.info().phrasebook.assert_complete());
    let fonts = Fonts::default();
    for Sample { solved, options, .. } in SAMPLES.iter() {
        for wording in Language::ALL.map(Wording::from) {
            for text in [solved.describe(wording), solved.hint(wording).text, solved.instructions(options, wording)] {
                assert!(!text.is_empty() && !text.contains('{'), "{text:?}");
                assert_eq!(fonts.check(&text), Ok(()));
            }
        }
    }
}

#[test]
fn a_board_as_text_is_graded_as_it_was_made() {
    for Sample { kind, solved, .. } in SAMPLES.iter() {
        let text = solved.text();
        let reports = grade_all(*kind, &format!("{text}\n\n{text}\n"), true).unwrap();
        assert_eq!(reports.len(), 2, "{text}");
        let report = reports[1].as_ref().unwrap();
        assert_eq!(report.status(), Status::Graded, "{text}");
        assert_eq!(
            report.puzzle().map(|puzzle| (puzzle.level(), puzzle.score())),
            Some((solved.level(), solved.score())),
            "{text}"
        );
        let shown = report.shown.as_ref().unwrap();
        assert_eq!(grade_all(*kind, shown, true).unwrap()[0].as_ref().unwrap().shown.as_ref(), Some(shown));
        assert!(report.steps.as_ref().is_some_and(|steps| !steps.is_empty()), "{text}");
    }
}

#[test]
fn a_drawing_keeps_to_its_footprint() {
    const CELL: f32 = 100.0;
    let (fonts, grey) = (Fonts::default(), Color(9, 9, 9));
    for Sample { solved, options, .. } in SAMPLES.iter() {
        for sheet in [Some(&**options), None] {
            let (footprint, mut drawing) = (solved.footprint(sheet), Drawing::default());
            let margins = footprint.margins;
            let (width, height) = (
                footprint.grid.width as f32 + margins.left + margins.right,
                footprint.grid.height as f32 + margins.top + margins.bottom,
            );
            let origin = Point::new(margins.left * CELL, margins.top * CELL);
            solved.draw(
                sheet,
                &mut Pen::new(
                    &mut drawing,
                    &fonts,
                    &Palette { accent: grey, highlight: grey, tint: grey },
                    origin,
                    CELL,
                ),
            );
            for shape in &drawing.shapes {
                let name = solved.info().name;
                assert!(
                    Rect::new(0.0, 0.0, width * CELL, height * CELL).inset(-2.5).holds(shape.ink()),
                    "{name}: {shape:?}"
                );
                if let Shape::Text(text) = shape {
                    assert!(
                        footprint.smallest_type.is_some_and(|size| text.size >= size * CELL - 0.01),
                        "{name}: {text:?}"
                    );
                }
            }
        }
        assert!(solved.hint(Language::En.into()).cells.iter().all(|cell| solved.footprint(None).grid.contains(*cell)));
    }
}

#[test]
fn a_damaged_record_is_refused_or_graded_but_never_panics() {
    let mut rng = Seed::new("damage").stream(0);
    let mut refused = 0;
    for Sample { kind, solved, .. } in SAMPLES.iter().step_by(3) {
        for _ in 0..12 {
            let mut board: Value = serde_json::from_str(solved.board_json().get()).unwrap();
            let damage = [json!(0), json!(1), json!(250), json!(u64::MAX), json!(""), json!("é"), json!([])];
            let part = random_part(&mut board, &mut rng);
            *part = rng.pick(&damage).unwrap().clone();
            let reports = grade_all(*kind, &json!({ "board": board }).to_string(), true).unwrap();
            refused += usize::from(reports[0].is_err());
        }
    }
    assert!(refused > 0);
}

/// Most often a leaf, and now and then a whole list or object.
fn random_part<'a>(value: &'a mut Value, rng: &mut Rng) -> &'a mut Value {
    let count = match value {
        Value::Array(items) => items.len(),
        Value::Object(fields) => fields.len(),
        _ => 0,
    };
    if count == 0 || !rng.chance(0.9) {
        return value;
    }
    let index = rng.below(count);
    let part = match value {
        Value::Array(items) => &mut items[index],
        other => other.as_object_mut().unwrap().values_mut().nth(index).unwrap(),
    };
    random_part(part, rng)
}
