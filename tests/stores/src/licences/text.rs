//! Reads licence files, which are laid out for a terminal, into what a phone can wrap for itself.

/// The lines that name a holder of copyright.
pub(super) fn copyright_lines(file: &str) -> Vec<String> {
    // Some files are written as comments.
    let lines = file.lines().map(|line| words(line.trim_start_matches('/')));
    lines.filter(|line| is_copyright(line) && !is_template(line)).collect()
}

/// A licence's paragraphs. Its own copyright line is left out, since each component brings one.
pub(super) fn paragraphs(licence: &str) -> Vec<String> {
    // The MPL draws boxes of stars around its disclaimers, and rules under its headings.
    let lines: Vec<String> = licence.lines().map(|line| words(line.trim().trim_matches(['*', '=']))).collect();
    lines
        .split(|line| line.chars().all(|character| character == '-'))
        .map(|lines| lines.join(" "))
        .filter(|paragraph| !paragraph.is_empty())
        .filter(|paragraph| !is_copyright(paragraph) || is_template(paragraph))
        .collect()
}

/// The line with one space between its words.
fn words(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_copyright(line: &str) -> bool {
    let is_prose = ["Copyright and", "Copyright in", "Copyright License"].iter().any(|start| line.starts_with(start));
    line.starts_with("Copyright ") && !is_prose
}

/// The Apache License's appendix has a copyright line to fill in.
fn is_template(line: &str) -> bool {
    line.contains("yyyy")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holders_are_found_and_templates_are_not() {
        let file =
            "// Copyright (c)  2020 The Authors\nCopyright [yyyy] [name]\ncopyright notice and\nCopyrights are kept";
        assert_eq!(copyright_lines(file), ["Copyright (c) 2020 The Authors"]);
    }

    #[test]
    fn paragraphs_keep_their_words_and_lose_their_layout() {
        let licence = "Copyright <year> <owner>\n\n*****\n* 6. Warranty *\n* ---- *\n* There is  *\n* none. *\n*****\n";
        assert_eq!(paragraphs(licence), ["6. Warranty", "There is none."]);
    }
}
