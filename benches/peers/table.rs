//! Markdown tables, printed a row at a time.

use crate::Result;

pub struct Report {
    filters: Vec<String>,
    text: String,
    heading: &'static str,
    /// The start of the current table, until it has a row.
    head: Option<String>,
    rows: usize,
}

impl Report {
    pub fn new(filters: Vec<String>, opening: &str) -> Self {
        let mut report = Self { filters, text: String::new(), heading: "", head: None, rows: 0 };
        report.print(opening);
        report
    }

    pub fn table(&mut self, heading: &'static str, caption: &str, columns: &str) {
        let rule = "--:|".repeat(columns.split('|').count());
        self.heading = heading;
        self.head = Some(format!("\n### {heading}\n\n{caption}\n\n| | {columns} |\n|---|{rule}"));
    }

    /// Measures and prints a row, if the filters choose it.
    pub fn row(&mut self, name: &str, cells: impl FnOnce() -> Result<String>) -> Result<()> {
        let full_name = format!("{} {name}", self.heading).to_lowercase();
        if self.filters.is_empty() || self.filters.iter().any(|filter| full_name.contains(&filter.to_lowercase())) {
            let cells = cells()?;
            if let Some(head) = self.head.take() {
                self.print(&head);
            }
            self.print(&format!("| {name} | {cells} |"));
            self.rows += 1;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<String> {
        if self.rows == 0 {
            Err(format!("no row has any of {:?} in its name", self.filters).into())
        } else {
            Ok(self.text)
        }
    }

    fn print(&mut self, line: &str) {
        println!("{line}");
        self.text.extend([line, "\n"]);
    }
}

/// Three figures, or more before the point.
pub fn figure(value: f64) -> String {
    let decimals = [99.95, 9.995, 0.9995].iter().take_while(|bound| value < **bound).count();
    format!("{value:.decimals$}")
}

pub fn time(seconds: f64) -> String {
    match seconds {
        ..0.001 => format!("{} µs", figure(seconds * 1e6)),
        ..1.0 => format!("{} ms", figure(seconds * 1e3)),
        _ => format!("{} s", figure(seconds)),
    }
}
