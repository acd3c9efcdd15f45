use super::Maze;
use super::board::Board;
use super::board::WAYS;
use super::measures::FLOORS;
use super::*;
use crate::base::{Language, Level, Scores, Size};
use crate::pictures::{Icon, Picture};
use crate::puzzle::{Grade, Grader, Kind, Options, Value, Verdict};

/// The first hit within the budget, and the attempts it took.
fn find(level: Level, size: Option<Size>, score: Option<Scores>, seed: &str) -> (Board, Grade<Maze>, u32) {
    let options = Options(size.map(|size| ("size", Value::Size(size))).into_iter().collect());
    let request = Maze::request(&Ask { level: Some(level), score: score.clone(), options, ..Ask::default() }).unwrap();
    let hit = (0..Maze::budget(&request)).find_map(|number| {
        let board = Maze::attempt(&request, &mut Attempt::for_test(seed, number))?;
        let Verdict::Graded(grade) = Maze::grade(&board) else { panic!("{}", Maze::write(&board)) };
        assert_eq!(grade.level, level);
        score.as_ref().is_none_or(|scores| scores.contains(&grade.score)).then_some((board, grade, number + 1))
    });
    hit.unwrap_or_else(|| panic!("no {level} maze at {size:?} with score {score:?}"))
}

fn board(text: &str) -> Result<Board, String> {
    <Maze as Kind>::read(text).remove(0).1
}

#[test]
fn every_level_is_found_well_within_the_budget_at_any_size() {
    let small = (4..=12).flat_map(|width| (4..=12).map(move |height| Size::new(width, height)));
    for size in small.chain([Size::new(4, 200), Size::new(200, 5), Size::new(10, 200), Size::square(200)]) {
        for floors in FLOORS {
            let (.., attempts) = find(floors.level, Some(size), None, "sizes");
            assert!(attempts as usize <= (40_000 / size.area()).max(6), "{attempts} for {} at {size}", floors.level);
        }
    }
}

#[test]
fn the_dial_comes_within_two_of_every_score() {
    for floors in FLOORS {
        let (low, high) = floors.level.band().into_inner();
        for score in low..=high {
            find(floors.level, None, Some((score - 2).max(low)..=(score + 2).min(high)), "dial");
        }
    }
}

#[test]
fn a_maze_survives_text_and_json() {
    for size in [Size::new(9, 5), Size::new(5, 9)] {
        let (maze, ..) = find(Level::Hard, Some(size), None, "forms");
        assert_eq!(board(&Maze::write(&maze)).as_ref(), Ok(&maze));
        assert_eq!(serde_json::from_str::<Board>(&serde_json::to_string(&maze).unwrap()).unwrap(), maze);
    }
}

#[test]
fn the_usual_text_forms_are_one_maze() {
    let hex = board("6a8\n3a8").unwrap();
    for form in [
        "+   +---+---+\n|           |\n+   +---+---+\n|           |\n+---+---+   +",
        "  #S#####\n  #     #\n  # #####\n  #     E\n  #######",
        "1111111\n1000001\n1011111\n1000001\n1111111",
    ] {
        assert_eq!(board(form).as_ref(), Ok(&hex), "{form}");
    }
}

#[test]
fn a_malformed_maze_is_refused_with_its_cause() {
    let cases = [
        ("6a8\n2a8", "meets a wall"),
        ("0", "same cell"),
        ("circle 11", "first line"),
        ("circle 900 from 1 to 0", "from 4 to 200"),
        ("hexagon 5 from 0 to 19", "outside the maze"),
        ("triangle 4 from 0 to 15\n0-15", "side by side"),
        ("outline from 0 to 1\n##\n0+1", "not a passage"),
        ("###\n# #", "line of walls"),
        ("#####\n#S  #\n#####", "mark the start"),
        ("#####\n##  #\n#####", "filled in"),
        ("#####\n#   #\n###", "not as long"),
    ];
    for (text, cause) in cases {
        assert!(board(text).is_err_and(|error| error.contains(cause)), "{text}");
    }
    assert!(serde_json::from_str::<Board>(r#"{"rows":["28"],"start":[0,0],"goal":[0,2]}"#).is_err());
}

#[test]
fn only_a_perfect_maze_over_the_floors_has_a_level() {
    let verdict = |text: &str| match Maze::grade(&board(text).unwrap()) {
        Verdict::Graded(grade) => grade.level.to_string(),
        Verdict::Beyond { note, .. } => format!("beyond: {}", note.unwrap()),
        Verdict::Ambiguous { .. } => "ambiguous".into(),
        _ => "unsolvable".into(),
    };
    assert_eq!(verdict("6a8\n3a8"), "expert");
    assert_eq!(verdict("6c\n39"), "ambiguous");
    assert_eq!(verdict("28\n28"), "unsolvable");
    assert!(verdict("2aa8").contains("under the floors"));
    assert!(verdict("40\n38").contains("1 cell cannot be reached"));
    assert!(verdict("6ec\n539\n3a8").contains("has a loop"));
}

#[test]
fn the_hint_points_at_a_fork_and_names_a_wrong_way() {
    let (maze, grade, _) = find(Level::Medium, None, None, "hint");
    let hint = Maze::hint(&maze, &grade, Maze::INFO.wording(Language::En));
    let (path, fork) = (grade.solution.path, maze.lattice.frame.index(hint.cells[0]));
    assert!(path.contains(&fork));
    let mut wrong = maze.exits(fork).filter(|cell| !path.contains(cell));
    assert!(
        wrong.any(|cell| hint.text.contains(&format!("Do not go {}:", WAYS[maze.lattice.side_towards(fork, cell)])))
    );
    assert!(Maze::steps(&maze)[1].starts_with(&format!("At {}", hint.cells[0])));
}

fn shaped(shape: Value) -> (Board, Grade<Maze>) {
    let picture = |name| Value::Icon(Icon::named(name).unwrap());
    let options = Options(vec![("shape", shape), ("start", picture("🐭")), ("goal", picture("🧀"))]);
    let request = Maze::request(&Ask { options, ..Ask::default() }).unwrap();
    let maze = (0..100).find_map(|number| Maze::attempt(&request, &mut Attempt::for_test("shapes", number))).unwrap();
    let Verdict::Graded(grade) = Maze::grade(&maze) else { panic!("{}", Maze::write(&maze)) };
    (maze, grade)
}

#[test]
fn a_shape_survives_text_and_json() {
    let heart = Value::Picture(Picture::Icon(Icon::named("heart").unwrap()));
    for shape in ["circle", "hexagon", "triangle"].map(Value::Choice).into_iter().chain([heart]) {
        let (mut maze, _) = shaped(shape);
        assert_eq!(serde_json::from_str::<Board>(&serde_json::to_string(&maze).unwrap()).unwrap(), maze);
        maze.pictures = Default::default();
        assert_eq!(board(&Maze::write(&maze)), Ok(maze));
    }
}

#[test]
fn a_shaped_hint_shades_a_wrong_turn_and_the_rules_show_the_pictures() {
    for shape in ["circle", "hexagon", "triangle"] {
        let (maze, grade) = shaped(Value::Choice(shape));
        let wording = Maze::INFO.wording(Language::En);
        let shaded = Maze::hint(&maze, &grade, wording).cells;
        assert!(shaded.len() >= 3 && shaded.iter().all(|cell| maze.lattice.addresses.binary_search(cell).is_ok()));
        assert!(grade.solution.path.iter().all(|cell| !shaded.contains(&maze.lattice.addresses[*cell])));
        assert!(Maze::instructions(&maze, &grade, &Options::default(), wording).starts_with("Take 🐭 to 🧀."));
    }
}
