//! Bridges, checked with a plain counter and a plain ladder.

use serde_json::Value;

use crate::support::{graded, labelled, records, refusal, strings};

type Place = (usize, usize);
/// The fewest and the most bridges on each route.
type Bounds = Vec<(i32, i32)>;

struct Board {
    islands: Vec<(Place, i32)>,
    routes: Vec<[usize; 2]>,
    at_island: Vec<Vec<usize>>,
    crossings: Vec<(usize, usize)>,
}

impl Board {
    fn of(record: &Value) -> Self {
        let mut islands = Vec::new();
        for (row, text) in strings(&record["board"]["rows"]).iter().enumerate() {
            islands
                .extend(text.chars().enumerate().filter_map(|(at, sign)| Some(((row, at), sign.to_digit(9)? as i32))));
        }
        let mut routes = Vec::new();
        for (from, ((row, column), _)) in islands.iter().enumerate() {
            let later = || from + 1..islands.len();
            let facing = [later().find(|to| islands[*to].0.0 == *row), later().find(|to| islands[*to].0.1 == *column)];
            routes.extend(facing.into_iter().flatten().map(|to| [from, to]));
        }
        let all = || 0..routes.len();
        let cross = |(across, down): &(usize, usize)| {
            let ([a, b], [c, d]) = (routes[*across].map(|end| islands[end].0), routes[*down].map(|end| islands[end].0));
            a.1 < c.1 && c.1 < b.1 && c.0 < a.0 && a.0 < d.0
        };
        let crossings = all().flat_map(|across| all().map(move |down| (across, down))).filter(cross).collect();
        let at_island = (0..islands.len()).map(|own| all().filter(|at| routes[*at].contains(&own)).collect()).collect();
        Self { islands, routes, at_island, crossings }
    }

    fn lacking(&self, bounds: &Bounds, island: usize) -> i32 {
        self.islands[island].1 - self.at_island[island].iter().map(|route| bounds[*route].0).sum::<i32>()
    }

    fn room(&self, bounds: &Bounds, route: usize) -> i32 {
        let [from, to] = self.routes[route].map(|end| self.lacking(bounds, end));
        (bounds[route].1 - bounds[route].0).min(from).min(to).max(0)
    }

    fn spare(&self, bounds: &Bounds, island: usize) -> i32 {
        self.at_island[island].iter().map(|route| self.room(bounds, *route)).sum::<i32>() - self.lacking(bounds, island)
    }

    fn is_broken(&self, bounds: &Bounds) -> bool {
        let mut group: Vec<_> = (0..self.islands.len()).collect();
        let root = |group: &[usize], from| {
            std::iter::successors(Some(from), |at: &usize| Some(group[*at]).filter(|up| up != at)).last().unwrap()
        };
        for (&[from, to], _) in self.routes.iter().zip(bounds).filter(|(_, bounds)| bounds.0 > 0) {
            let joined = root(&group, to);
            group[joined] = root(&group, from);
        }
        let all = || 0..self.islands.len();
        let roots: Vec<_> = all().filter(|island| group[*island] == *island).collect();
        let open: Vec<_> = all().filter(|at| self.lacking(bounds, *at) > 0).map(|at| root(&group, at)).collect();
        (roots.len() > 1 && roots.iter().any(|root| !open.contains(root)))
            || all().any(|island| self.lacking(bounds, island) < 0 || self.spare(bounds, island) < 0)
            || self.crossings.iter().any(|(one, other)| bounds[*one].0 > 0 && bounds[*other].0 > 0)
    }

    /// Closes the crossed routes or, if there are none, counts every island.
    fn round(&self, bounds: &Bounds) -> Bounds {
        let mut next = bounds.clone();
        for (built, other) in self.crossings.iter().flat_map(|&(one, other)| [(one, other), (other, one)]) {
            if bounds[built].0 > 0 && self.room(bounds, other) > 0 {
                next[other].1 = 0;
            }
        }
        if next == *bounds {
            for (island, routes) in self.at_island.iter().enumerate() {
                let spare = self.spare(bounds, island);
                for &route in routes {
                    next[route].0 = next[route].0.max(bounds[route].0 + self.room(bounds, route) - spare);
                }
            }
        }
        next
    }

    /// Counts on until nothing changes, or fails with the number of rounds it took to break a rule.
    fn count_on(&self, mut bounds: Bounds, most_rounds: usize) -> Result<Bounds, usize> {
        for rounds in 0..most_rounds {
            if self.is_broken(&bounds) {
                return Err(rounds);
            }
            let next = self.round(&bounds);
            if std::mem::replace(&mut bounds, next) == bounds {
                break;
            }
        }
        Ok(bounds)
    }

    fn solutions(&self, bounds: Bounds) -> Vec<Bounds> {
        let Ok(bounds) = self.count_on(bounds, usize::MAX) else { return Vec::new() };
        let Some(route) = (0..bounds.len()).find(|route| self.room(&bounds, *route) > 0) else { return vec![bounds] };
        let counts = bounds[route].0..=bounds[route].0 + self.room(&bounds, route);
        counts.flat_map(|count| self.solutions(with(&bounds, route, (count, count)))).collect()
    }

    /// How many times counting stalls and the shortest chain is taken.
    fn chains(&self) -> usize {
        let mut bounds = vec![(0, 2); self.routes.len()];
        let mut chains = 0;
        loop {
            bounds = self.count_on(bounds, usize::MAX).unwrap();
            if (0..self.islands.len()).all(|island| self.lacking(&bounds, island) == 0) {
                return chains;
            }
            let (mut shortest, mut next) = ((usize::MAX - 1, true), None);
            for (route, &(low, high)) in bounds.iter().enumerate() {
                for added in 1..=self.room(&bounds, route) {
                    let fills_both = self.routes[route].iter().all(|end| self.lacking(&bounds, *end) == added);
                    let (more, fewer) = ((low + added, high), (low, low + added - 1));
                    for (guess, truth, first) in [(more, fewer, fills_both), (fewer, more, false)] {
                        if let Err(rounds) = self.count_on(with(&bounds, route, guess), shortest.0 + 1)
                            && let rank = (rounds, !(first && rounds == 0))
                            && rank < shortest
                        {
                            (shortest, next) = (rank, Some(with(&bounds, route, truth)));
                        }
                    }
                }
            }
            bounds = next.expect("the ladder stalls");
            chains += 1;
        }
    }
}

fn with(bounds: &Bounds, route: usize, changed: (i32, i32)) -> Bounds {
    let mut bounds = bounds.clone();
    bounds[route] = changed;
    bounds
}

fn check(level: &str, side: usize, chains: std::ops::RangeInclusive<usize>) {
    for record in labelled("bridges", level, "") {
        let board = Board::of(&record);
        let [solution] = &board.solutions(vec![(0, 2); board.routes.len()])[..] else { panic!("not unique: {record}") };
        let built = board.routes.iter().zip(solution).filter(|(_, (count, _))| *count > 0);
        let bridges = built.map(|([from, to], (count, _))| {
            serde_json::json!({"from": board.islands[*from].0, "to": board.islands[*to].0, "count": count})
        });
        assert_eq!(record["solution"], Value::from_iter(bridges));
        assert!(chains.contains(&board.chains()) && record["measures"]["chains"] == board.chains(), "{record}");

        let places = || board.islands.iter().map(|(place, _)| *place);
        for edge in [0, side - 1] {
            assert!(places().any(|(row, _)| row == edge) && places().any(|(_, column)| column == edge), "{record}");
        }
        assert!(places().all(|a| places().all(|b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) != 1)), "{record}");
    }
}

#[test]
fn easy_and_medium_need_only_counting() {
    check("easy", 7, 0..=0);
    check("medium", 10, 0..=0);
}

#[test]
fn hard_needs_one_or_two_chains() {
    check("hard", 12, 1..=2);
}

#[test]
fn expert_needs_three_chains_or_more() {
    check("expert", 15, 3..=usize::MAX);
}

#[test]
fn the_smallest_and_largest_boards_have_their_levels() {
    for (level, size) in [("easy", "5"), ("medium", "25"), ("hard", "5x25"), ("expert", "5"), ("expert", "25")] {
        for record in records(&format!("type: bridges, level: {level}, size: {size}"), 2) {
            assert!(record["level"] == level && record["shortfall"].is_null(), "{record}");
        }
    }
}

#[test]
fn the_dial_reaches_the_whole_scale() {
    let at_default_sizes = [4, 11, 19, 20, 30, 39, 40, 50, 59, 60, 70, 79].map(|score| (score, ""));
    for (score, size) in at_default_sizes.into_iter().chain([(20, ", size: 25")]) {
        let record = &records(&format!("type: bridges, score: {score}{size}"), 1)[0];
        assert!(record["shortfall"].is_null() && record["score"].as_u64().unwrap().abs_diff(score) <= 2, "{record}");
    }
}

#[test]
fn size_alone_parts_easy_from_medium() {
    assert!(refusal("type: bridges, level: easy, size: 9").contains("at most 64 cells"));
    assert!(refusal("type: bridges, level: medium, size: 8").contains("more than 64 cells"));
}

#[test]
fn other_boards_get_their_status() {
    let reports = graded("bridges", "2.2\n...\n2.2\n\n3.3\n...\n3.3\n\n1.1\n...\n1.1\n");
    assert_eq!(
        reports.iter().map(|report| &report["status"]).collect::<Vec<_>>(),
        ["graded", "ambiguous", "unsolvable"]
    );
}
