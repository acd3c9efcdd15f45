//! What a plan made of each section, for a form to show. So the form keeps no rule of its own.

use serde::Serialize;

use super::Plan;
use super::levels::serve;
use super::needs::{Layers, Need};
use super::requests::Requests;
use crate::base::Result;
use crate::puzzle::Options;
use crate::search::Watch;
use crate::spec::{Section, Spec};

/// For one pupil, or for the first who gets the section if that one does not.
#[derive(Serialize)]
pub(crate) struct Resolved {
    example: bool,
    pupil_levels: bool,
    /// How many of those who get it have a level of their own, and how many a step for its kind.
    own_levels: usize,
    own_steps: usize,
    /// What the age, the steps and the inherited material add to the section's own options.
    options: Options,
}

/// How far a section can be turned.
#[derive(Default, Serialize)]
pub(crate) struct Dial {
    /// The lowest and the highest score that it can be asked for.
    pub scores: Option<[u8; 2]>,
    /// The nearest `step` below the section's own that changes someone's puzzles, or null at the kind's end.
    easier: Option<i32>,
    harder: Option<i32>,
}

impl Plan {
    pub fn resolved(&self, spec: &Spec, pupil: usize) -> Vec<Resolved> {
        let mut all = Vec::new();
        for (index, section) in spec.sections.iter().enumerate() {
            let sets = [&self.sets[pupil]].into_iter().chain(&self.sets);
            let part = sets.flat_map(|set| &set.parts).find(|part| part.section == index).expect("someone gets it");
            let mut options = self.requests[part.requests[0]].ask.options.clone();
            options.0.retain(|(name, _)| section.setting.options.named(name).is_none());
            let layers =
                (0..self.sets.len()).filter(|pupil| section.is_for(*pupil)).map(|pupil| Layers::of(spec, pupil));
            let kind = section.setting.kind.info().name;
            all.push(Resolved {
                example: part.has_example,
                pupil_levels: section.follows_pupils(),
                own_levels: layers.clone().filter(|layers| layers.level().is_some()).count(),
                own_steps: layers.filter(|layers| layers.step(kind) != 0).count(),
                options,
            });
        }
        all
    }
}

impl Dial {
    pub fn of(spec: &Spec, section: &Section, watch: Watch<'_>) -> Result<Self> {
        let mut requests = Requests::new(spec.look.language, watch);
        let needs: Vec<_> = Need::all(spec, section)?.into_iter().map(|(need, _)| need).collect();
        let scores = scores_in_reach(section, &needs[0], &mut requests);
        let mut dial = Self { scores, easier: None, harder: None };
        for mut need in needs {
            let asked = need.step;
            let now = serve(section, &need, &mut requests)?;
            // Steps beyond a kind's end do nothing, so the next that does lies beside the last that was taken.
            let mut turn = |step: i32| -> Result<Option<i32>> {
                need.step = step;
                let is_other = serve(section, &need, &mut requests)?.requests != now.requests;
                Ok(is_other.then_some(section.step + step - asked))
            };
            let (fewest, most) = now.steps_taken;
            dial.easier = dial.easier.max(turn(most.min(asked) - 1)?);
            dial.harder = dial.harder.into_iter().chain(turn(fewest.max(asked) + 1)?).min();
        }
        Ok(dial)
    }
}

fn scores_in_reach(section: &Section, need: &Need<'_>, requests: &mut Requests<'_>) -> Option<[u8; 2]> {
    let mut levels: Vec<_> = section.setting.kind.info().levels.iter().map(|(level, _)| *level).collect();
    levels.retain(|level| {
        let ask = requests.ask(Some(*level), Some(level.band()), &need.options);
        requests.at_age(section.setting.kind, &ask, need.age).is_ok()
    });
    Some([*levels.first()?.band().start(), *levels.last()?.band().end()])
}
