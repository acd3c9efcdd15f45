//! The options, and the cells that they give a maze.

use std::sync::Arc;

use super::board::{MAX_SIDE, MIN_SIDE, Pictures};
use super::ends::Ends;
use super::generate::{Request, generate};
use super::lattice::{Form, Lattice};
use super::measures::{FLOORS, PATH_SPAN};
use super::outline;
use crate::base::{Error, Level, Result, Seed, choices};
use crate::pictures::{Icon, Picture};
use crate::puzzle::{Ask, Key, Outline, Sizing};

choices! {
    pub(super) enum OwnShape { Rectangle = "rectangle", Circle = "circle", Hexagon = "hexagon", Triangle = "triangle" }
}

pub(super) const SIZE: Key<Sizing> = Key::size(
    "size",
    "Size",
    MIN_SIDE..=MAX_SIDE,
    "Width x height in cells, or one number. A shape has so many cells across, or else about as many in all as the default.",
)
.or_sides(&[10, 16, 22, 28]);
pub(super) const SHAPE: Key<Option<Outline<OwnShape>>> = Key::outline(
    "shape",
    "Shape",
    "A circle, hexagon or triangle, each with cells of its own form, or the outline of a picture.",
);
pub(super) const START: Key<Option<Icon>> =
    Key::icon("start", "Start picture", "A picture at the way in, in place of the arrow.");
pub(super) const GOAL: Key<Option<Icon>> =
    Key::icon("goal", "Goal picture", "A picture at the goal, in place of the star.");

/// The cells across at each level: about as many in all as a square has, as far as fits A4.
const CIRCLES: [usize; 4] = [11, 17, 27, 33];
const HEXAGONS: [usize; 4] = [11, 17, 21, 23];

/// A shape must give a maze this often in a tenth of the budget. The whole budget is then all but sure to find one.
const TRIAL_HITS: usize = 2;

pub(super) fn request(ask: &Ask) -> Result<Request> {
    let floors = FLOORS.into_iter().find(|floors| Some(floors.level) == ask.level).unwrap_or(FLOORS[0]);
    let lattice = Arc::new(Lattice::new(form(ask, floors.level)?));
    let pictures = Pictures { start: ask.options.get(&START), goal: ask.options.get(&GOAL) };
    let mut request = Request { floors, ends: Ends::of(&lattice), lattice, pictures, place: (0.0, 1.0) };
    if request.lattice.rectangle().is_none() && !passes_trial(&request) {
        let message = format!("the shape is too small or too thin for a maze at level {}", floors.level);
        let hint = format!(
            "the path must cover {}% to {}% of its {} cells, with room for wrong turns: choose a larger `size`, a \
             plumper shape or another level",
            floors.path,
            floors.path + PATH_SPAN,
            request.lattice.count()
        );
        return Err(Error::new(message).with_hint(hint).about(SHAPE.spec.name));
    }
    request.place = ask.place_in(floors.level);
    Ok(request)
}

pub(super) fn budget(request: &Request) -> u32 {
    // A score may be out of reach, and then every attempt is made in full.
    let least = match (request.place != (0.0, 1.0), request.lattice.rectangle()) {
        (true, _) => 16,
        (false, Some(_)) => 40,
        (false, None) => 80,
    };
    (400_000 / request.lattice.count().max(1)).clamp(least, 2000) as u32
}

fn passes_trial(request: &Request) -> bool {
    let seed = Seed::new("trial");
    let hits = (0..budget(request) / 10).filter_map(|number| generate(request, &mut seed.stream(number.into())));
    hits.take(TRIAL_HITS).count() == TRIAL_HITS
}

fn form(ask: &Ask, level: Level) -> Result<Form> {
    let sizing = ask.options.get(&SIZE);
    let across = |default: usize| match sizing.given {
        None => Ok(default),
        Some(size) if size.width == size.height => Ok(size.width),
        Some(size) => Err(Error::new(format!("this shape cannot be stretched to {size}"))
            .with_hint(format!("give the cells across as one number, such as `size: {}`", size.width))
            .about(SIZE.spec.name)),
    };
    match ask.options.get(&SHAPE) {
        None | Some(Outline::Own(OwnShape::Rectangle)) => Ok(Form::Rectangle(sizing.at(level))),
        Some(Outline::Own(OwnShape::Circle)) => across(CIRCLES[level.rank() - 1]).map(Form::Circle),
        Some(Outline::Own(OwnShape::Hexagon)) => across(HEXAGONS[level.rank() - 1]).map(Form::Hexagon),
        Some(Outline::Own(OwnShape::Triangle)) => across(sizing.at(level).width).map(Form::Triangle),
        Some(Outline::Picture(picture)) => {
            outline_of(&picture, sizing, level).map_err(|error| error.about(SHAPE.spec.name))
        }
    }
}

fn outline_of(picture: &Picture, sizing: Sizing, level: Level) -> Result<Form> {
    let silhouette = picture.shape()?;
    let mask = match sizing.given {
        Some(size) => outline::within(&silhouette, size),
        None => outline::with_cells(&silhouette, sizing.at(level).area()),
    };
    mask.map(Form::Outline).ok_or_else(|| {
        Error::new("the picture is too thin, or in too many pieces, to hold a maze")
            .with_hint("choose a plump picture in one piece, such as `heart`, or a larger `size`")
    })
}
