use super::{Mark, MarkSheet, Marked, counted_on, move_steps};
use crate::Worksheet;
use crate::base::Seed;
use crate::plan::Plan;
use crate::search::Watch;
use crate::spec::Country;

#[test]
fn a_title_counts_its_week_on() {
    let titles = ["Year 3, week 9", "Woche 09: Tiere", "Wk12", "Midweek 3", "3 weeks"];
    assert_eq!(titles.map(counted_on), ["Year 3, week 10", "Woche 10: Tiere", "Wk13", "Midweek 3", "3 weeks"]);
}

#[test]
fn marks_are_read_as_people_save_them() {
    let spec = "pupils: [Zoë, {name: '=Ben'}, Sam, Sam]\npuzzles: [{type: maze}, {type: word-search, theme: farm}]";
    let sheet = MarkSheet::of(&Worksheet::parse(spec).unwrap().spec).unwrap();
    assert_eq!(sheet.to_csv(), "\u{feff}Name,maze,word-search\nZoë,,\n'=Ben,,\nSam,,\nSam (2),,\n".as_bytes());
    let read = |text: &str| -> crate::Result<Vec<_>> {
        let (marks, _) = sheet.read(text.as_bytes(), Country::default())?;
        Ok(marks.into_iter().map(|it| format!("{} {} {:?}", it.pupil, it.kind, it.mark)).collect::<Vec<_>>())
    };
    for text in [
        "Name,maze,word-search\nZoë,easy,\n'=Ben,,\nSam (2),,hard\n",
        "Class 4;;\r\n\r\nNAME;Maze;Word search;Notes\r\nzoë; E ;;away\r\n;;\r\nSam (2);-;Too hard\r\n",
        "\tmaze\tword-search\n\"Zoë\"\te\t\nSam (2)\t\th\n",
    ] {
        assert_eq!(read(text).unwrap(), ["0 maze Easy", "3 word-search Hard"], "{text}");
    }
    for row in ["Zed,e", "Sam,super", "Zoë,h", "Sam,,,e"] {
        assert_eq!(read(&format!("Name,maze\nZoë,e\n{row}")).unwrap_err().line(), Some(3), "{row}");
    }
}

#[test]
fn a_step_stops_at_the_end_and_comes_back_from_beyond_it() {
    let spec = "pupils: [Ada, {name: Ben, step: {maze: -5}}]\npuzzles: [{type: maze}]";
    let Worksheet { mut spec, plan, .. } = Worksheet::parse(&format!("age: 4\n{spec}")).unwrap();
    let marks = [(0, Mark::Hard), (1, Mark::Easy)].map(|(pupil, mark)| Marked { pupil, kind: "maze".into(), mark });
    let told = move_steps(&mut spec, &plan, &marks, Watch::NONE).unwrap();
    assert!(told[0].contains("easiest") && spec.pupils[0].own.step.of("maze") == 0, "{told:?}");
    assert!(spec.pupils[1].own.step.of("maze") >= 0, "{told:?}");
}

/// The simulation that the guide tells of.
#[test]
fn nine_in_ten_find_their_step_within_six_weeks_and_stay() {
    const CLASSES: u64 = 10;
    let names: Vec<_> = (0..30).map(|number| format!("{{name: P{number}}}")).collect();
    let start = Worksheet::parse(&format!("age: 8\npupils: [{}]\npuzzles: [{{type: maze}}]", names.join(","))).unwrap();
    let mut near = [0; 12];
    for class in 0..CLASSES {
        let rng = &mut Seed::new("marks").stream(class);
        let abilities: Vec<_> = (0..30).map(|_| rng.below(9) as i32 - 4).collect();
        let mut spec = start.spec.clone();
        for near in &mut near {
            let mut marks = Vec::new();
            for (pupil, ability) in abilities.iter().enumerate() {
                let right = ((spec.pupils[pupil].own.step.of("maze") - ability).signum() + 1) as usize;
                let given = if rng.chance(0.2) { (right + rng.between(1, 2)) % 3 } else { right };
                marks.push(Marked { pupil, kind: "maze".into(), mark: [Mark::Easy, Mark::Ok, Mark::Hard][given] });
            }
            let plan = Plan::of(&spec, Watch::NONE).unwrap();
            move_steps(&mut spec, &plan, &marks, Watch::NONE).unwrap();
            let steps = spec.pupils.iter().map(|pupil| pupil.own.step.of("maze"));
            *near += steps.zip(&abilities).filter(|(step, ability)| step.abs_diff(**ability) <= 1).count() as u64;
        }
    }
    println!("of {} pupils, week by week: {near:?}", 30 * CLASSES);
    assert!(near[5..].iter().all(|near| *near >= 27 * CLASSES), "{near:?}");
}
