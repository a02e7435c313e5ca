//! Selects the shape columns of a list from their headings alone.

use itertools::Itertools;

/// A column with one of these headings contains the entire shape.
const SHAPE_HEADINGS: &str = "shape shapes extents inputshape tensorshape";
/// The other headings, by naming scheme. A header that mixes schemes is ambiguous: in `n,nx,ny`,
/// `n` may be a row number, a batch size or an element count.
const SCHEMES: [&str; 11] = [
    "dims",
    "dimensions",
    "resolution",
    "size sizes fftsize",
    "len fftlength nfft",
    "nx ny nz nt",
    "x y z",
    "m n k",
    "n b c d h w",
    "length depth height width",
    "rows cols columns nrows ncols",
];
/// Each of these with a numeric suffix, as in `n1` or `dim_0`, is also a scheme.
const NUMBERED_HEADINGS: [&str; 6] = ["n", "d", "dim", "axis", "size", "side"];
/// These add a dimension to any scheme, but do not define a shape by themselves.
const EXTRA_HEADINGS: &str = "batch batchsize channels frames";
const UNITS: [&str; 5] = ["px", "pixels", "samples", "points", "elements"];

/// Returns the indices of the shape columns, which is empty if none of `headings` is recognised.
/// Fails if `headings` repeat a dimension or mix naming schemes.
pub(super) fn find_shape_columns(headings: &[String]) -> Result<Vec<usize>, String> {
    let names = headings.iter().map(|heading| normalize_heading(heading)).collect_vec();
    let find_columns = |is_match: &dyn Fn(&str) -> bool| {
        names.iter().positions(|name| is_match(name)).collect_vec()
    };
    let shape_columns = find_columns(&|name| contains_word(SHAPE_HEADINGS, name));
    if let [column] = shape_columns[..] {
        return Ok(vec![column]);
    }
    let columns = find_columns(&|name| !list_schemes(name).is_empty());
    let schemes = columns.iter().map(|&column| list_schemes(&names[column]));
    let common_schemes = schemes.reduce(|common, other| {
        common.into_iter().filter(|scheme| other.contains(scheme)).collect()
    });
    if !shape_columns.is_empty()
        || common_schemes.is_some_and(|schemes| schemes.is_empty())
        || !columns.iter().map(|&column| &names[column]).all_unique()
    {
        let conflicting = shape_columns.iter().chain(&columns).map(|&column| &headings[column]);
        return Err(format!(
            "the columns {:?} name the shape in more than one way: rename those that are not part of it",
            conflicting.collect_vec()
        ));
    }
    let extra_columns =
        find_columns(&|name| !columns.is_empty() && contains_word(EXTRA_HEADINGS, name));
    Ok(columns.into_iter().merge(extra_columns).collect())
}

/// Formats the error for `headings` in which [`find_shape_columns`] finds no column.
pub(super) fn describe_unrecognized_header(headings: &[String]) -> String {
    format!(
        "none of the columns {headings:?} names a shape or a dimension: use a heading such as \
         shape, size, n, nx and ny, or height and width, or start a title with #"
    )
}

/// `Width (px)` becomes `width`.
fn normalize_heading(heading: &str) -> String {
    let heading = heading.to_lowercase();
    let mut words = heading.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let first_word = words.next();
    first_word.into_iter().chain(words.filter(|word| !UNITS.contains(word))).collect()
}

fn list_schemes(name: &str) -> Vec<&'static str> {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let numbered = NUMBERED_HEADINGS.into_iter().filter(|&prefix| prefix == stem && stem != name);
    SCHEMES.into_iter().filter(|scheme| contains_word(scheme, name)).chain(numbered).collect()
}

fn contains_word(words: &str, word: &str) -> bool {
    words.split(' ').contains(&word)
}
