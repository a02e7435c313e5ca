//! Parses the shape in one row of a list.

use itertools::Itertools;

use crate::cases::sweep::shape::{DIMENSION_SEPARATORS, check_shape, parse_dimension_expression};
use crate::cases::table::{parse_digit_groups, parse_integer};

/// Parses one cell with a whole shape in it, or a cell for each dimension. Trailing cells may be
/// empty. `delimiter` is that of the row.
pub(super) fn parse_cells(cells: &[impl AsRef<str>], delimiter: u8) -> Result<Vec<usize>, String> {
    fn strip_brackets(cell: &str) -> &str {
        cell.trim_start_matches("torch.Size").trim_matches(['(', ')', '[', ']', '"', ',', ' '])
    }
    let mut cells = cells.iter().map(|cell| cell.as_ref().trim()).collect_vec();
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    let is_shape =
        |cell: &&&str| cell.contains(DIMENSION_SEPARATORS) || cell.starts_with(['(', '[']);
    let dimensions: Vec<String> = match cells[..] {
        _ if cells.contains(&"") => return Err("a dimension is missing".into()),
        [cell] if parse_digit_groups(cell, ',').is_some() => {
            return Err(describe_ambiguous_number(cell));
        }
        [cell] if !cell.contains(' ') && parse_dimension(cell, delimiter).is_ok() => {
            vec![cell.to_owned()]
        }
        [cell] => {
            let cell = strip_brackets(cell).replace("**", "^").replace(DIMENSION_SEPARATORS, "*");
            let separator = ['*', ',', ';'].into_iter().find(|&c| cell.contains(c)).unwrap_or(' ');
            let parts = cell.split(separator).filter(|part| separator != ' ' || !part.is_empty());
            parts.map(str::to_owned).collect()
        }
        _ if cells.iter().filter(is_shape).count() > 1 => {
            return Err("write one shape per line, without thousands separators".into());
        }
        // Python writes a shape of rank 1 as `(5,)`.
        _ => {
            let parts = cells.iter().map(|cell| strip_brackets(cell));
            parts.filter(|part| !part.is_empty()).map(str::to_owned).collect()
        }
    };
    if dimensions.is_empty() {
        return Err("the shape is missing".into());
    }
    check_shape(
        dimensions.iter().map(|text| parse_dimension(text.trim(), delimiter)).try_collect()?,
    )
}

/// Whether `text` is as likely one number as a shape. `480,640` and `128,128,128` are ordinary
/// shapes, but `262,144` is an ordinary length.
pub(super) fn is_ambiguous_number(text: &str, separator: char) -> bool {
    parse_digit_groups(text, separator)
        .is_some_and(|number| text.find(separator) < Some(3) || number.is_power_of_two())
}

/// Formats the error for `text` such as `65,536`.
pub(super) fn describe_ambiguous_number(text: &str) -> String {
    let [number, shape] = ["", "x"].map(|replacement| text.replace([',', ' '], replacement));
    format!(
        "{text:?} is ambiguous, as it may be one number with thousands separators: write {number} or {shape}"
    )
}

fn parse_dimension(text: &str, delimiter: u8) -> Result<usize, String> {
    if text.len() == 3 && text.starts_with('0') && text.parse::<u16>().is_ok() {
        return Err(format!(
            "{text:?} appears to be a digit group of a larger number: remove the thousands separators"
        ));
    }
    // In a list, a space also separates dimensions.
    let integer = parse_integer(text, delimiter).filter(|_| !text.contains(' '));
    integer.map_or_else(|| parse_dimension_expression(text), |integer| Ok(integer as usize))
}
