//! How the kinds that are made of questions grow with age and with steps.

use super::{QUESTION_COUNT, Quiz, Rules, SUMS};
use crate::base::Age;
use crate::base::Level::{self, Hard, Medium};
use crate::puzzle::{Ask, Effort, Options, Value};
use crate::questions::Sums;

/// For a kind to fill in with its own rules: `quiz_scale!(RULES)`.
macro_rules! quiz_scale {
    ($rules:ident) => {
        $crate::puzzle::Scale {
            hardest: $crate::puzzle::quiz::HARDEST,
            look_at: $crate::puzzle::quiz::skill_at,
            size_at: |ask, age| $crate::puzzle::quiz::count_at(ask, age, &$rules),
            sizes: |ask| $crate::puzzle::quiz::counts(ask, &$rules),
            effort: |ask| $crate::puzzle::quiz::effort(ask, &$rules),
            ..$crate::puzzle::Scale::PLAIN
        }
    };
}
pub(crate) use quiz_scale;

pub(crate) const HARDEST: &[Level] = &[Medium, Medium, Hard, Hard];

/// Where the teacher gave no material of any sort.
pub(crate) fn skill_at(ask: &Ask, age: Age) -> Options {
    let has_material = ["sums", "questions", "words", "theme"].iter().any(|name| ask.options.named(name).is_some());
    Options::default().with(&SUMS, (!has_material).then(|| Value::Sums(Sums::for_age(Some(age)))))
}

/// The same for a kind that needs more answers than the youngest's skill has.
pub(crate) fn wider_skill_at(ask: &Ask, age: Age) -> Options {
    skill_at(ask, age.older(usize::from(age.years() == Age::YOUNGEST)))
}

pub(crate) fn count_at(ask: &Ask, age: Age, rules: &Rules) -> Options {
    let (level, share) = (ask.level_or_easy(), age.pick(&[0.5, 0.65, 0.8]));
    let fewer = |share: f64| (share * rules.usual[level.rank() - 1] as f64).round() as usize;
    count(share.filter(|_| is_count_open(ask)).map(|share| fewer(share).max(*rules.counts_at(level).start())))
}

/// From a few questions up to the level's usual count, and a little beyond it at the hardest.
pub(crate) fn counts(ask: &Ask, rules: &Rules) -> Vec<Options> {
    let level = ask.level_or_easy();
    let usual = rules.usual[level.rank() - 1];
    let is_other = |count: &usize| *count != usual && 2 * count <= 3 * usual && rules.counts_at(level).contains(count);
    let others = [4, 6, 8, 10, 13, 16, 20, 25, 30].into_iter().filter(|count| is_count_open(ask) && is_other(count));
    others.map(Some).chain([None]).map(count).collect()
}

pub(crate) fn effort(ask: &Ask, rules: &'static Rules) -> Effort {
    let of_quiz =
        |quiz: Quiz| Effort { size: quiz.count(), seconds: quiz.seconds_each(quiz.shares) * quiz.count() as f64 };
    Quiz::of(&Ask { score: None, ..ask.clone() }, rules).map_or(Effort { size: 0, seconds: 1.0 }, of_quiz)
}

/// Every one of the teacher's own is used, and a score chooses its own count.
fn is_count_open(ask: &Ask) -> bool {
    ask.score.is_none()
        && ["question_count", "word_count", "questions", "words"].iter().all(|name| ask.options.named(name).is_none())
}

fn count(questions: Option<usize>) -> Options {
    Options::default().with(&QUESTION_COUNT, questions.map(|count| Value::Number(count as u32)))
}
