//! Token substitution: no Rust syntax is parsed, so the macro works on items and statements alike.

use proc_macro2::{Delimiter, Group, Ident, Literal, Span, TokenStream, TokenTree};

use crate::dtypes::{DTYPES, DTypeRow};

type Result<T> = std::result::Result<T, (Span, String)>;

pub(crate) fn expand_macro(input: TokenStream) -> Result<TokenStream> {
    let tokens: Vec<TokenTree> = input.into_iter().collect();
    let (rows, body) = match &tokens[..] {
        [TokenTree::Ident(word), TokenTree::Group(names), equals_sign, greater_than, body @ ..]
            if word == "in" && is_punct(equals_sign, '=') && is_punct(greater_than, '>') =>
        {
            (select_rows(names)?, body)
        }
        body => (DTYPES.iter().collect(), body),
    };
    let mut has_repetition = false;
    let expanded = substitute_tokens(body, &rows, None, &mut has_repetition)?;
    if has_repetition { Ok(expanded) } else { repeat_body(body, &rows) }
}

/// Returns the rows that `names`, such as `[f32, complex]`, selects, in table order.
fn select_rows(names: &Group) -> Result<Vec<&'static DTypeRow>> {
    let names: Vec<TokenTree> =
        names.stream().into_iter().filter(|token| !is_punct(token, ',')).collect();
    let matches_row =
        |row: &DTypeRow, name: &TokenTree| [row.name, row.class].contains(&&*name.to_string());
    if let Some(name) = names.iter().find(|name| !DTYPES.iter().any(|row| matches_row(row, name))) {
        let message = format!("`{name}` is not a dtype, nor `integer`, `float` or `complex`");
        return Err((name.span(), message));
    }
    Ok(DTYPES.iter().filter(|row| names.iter().any(|name| matches_row(row, name))).collect())
}

fn repeat_body(body: &[TokenTree], rows: &[&DTypeRow]) -> Result<TokenStream> {
    rows.iter().map(|row| substitute_tokens(body, rows, Some(row), &mut false)).collect()
}

/// Expands each `#(…)*` over `rows`, which sets `has_repetition`, and fills placeholders from `row`.
fn substitute_tokens(
    mut tokens: &[TokenTree],
    rows: &[&DTypeRow],
    row: Option<&DTypeRow>,
    has_repetition: &mut bool,
) -> Result<TokenStream> {
    let mut output = TokenStream::new();
    loop {
        tokens = match (tokens, row) {
            ([], _) => return Ok(output),
            ([hash, TokenTree::Group(body), star, rest @ ..], _)
                if is_punct(hash, '#')
                    && body.delimiter() == Delimiter::Parenthesis
                    && is_punct(star, '*') =>
            {
                *has_repetition = true;
                output.extend(repeat_body(&Vec::from_iter(body.stream()), rows)?);
                rest
            }
            ([hash, TokenTree::Ident(name), rest @ ..], Some(row)) if is_punct(hash, '#') => {
                output.extend(expand_placeholder(name, row)?);
                rest
            }
            ([TokenTree::Group(group), rest @ ..], _) => {
                let inner =
                    substitute_tokens(&Vec::from_iter(group.stream()), rows, row, has_repetition)?;
                output.extend([rebuild_group(group, inner)]);
                rest
            }
            ([token, rest @ ..], _) => {
                output.extend([token.clone()]);
                rest
            }
        };
    }
}

fn expand_placeholder(name: &Ident, row: &DTypeRow) -> Result<TokenStream> {
    let parse_code = |text: &str| text.parse().expect("the dtype table holds valid Rust");
    Ok(match &*name.to_string() {
        "T" => parse_code(row.path),
        "one" => parse_code(row.one),
        "name" => TokenTree::from(Literal::string(row.name)).into(),
        "numpy" => TokenTree::from(Literal::string(row.numpy)).into(),
        "Variant" => {
            let variant = row.name[..1].to_uppercase() + &row.name[1..];
            TokenTree::from(Ident::new(&variant, name.span())).into()
        }
        _ => {
            let message = format!("`#{name}` is not one of #T, #name, #numpy, #Variant and #one");
            return Err((name.span(), message));
        }
    })
}

/// Returns `group` with `inner` as its contents, or one identifier if it has the form `[<a b>]`.
fn rebuild_group(group: &Group, inner: TokenStream) -> TokenTree {
    if let [open, words @ .., close] = &Vec::from_iter(inner.clone())[..]
        && group.delimiter() == Delimiter::Bracket
        && is_punct(open, '<')
        && is_punct(close, '>')
        && matches!(words.first(), Some(TokenTree::Ident(_)))
    {
        let name: String = words.iter().map(|word| word.to_string().replace('"', "")).collect();
        if name.chars().all(|c| c.is_alphanumeric() || c == '_') {
            return Ident::new(&name, group.span()).into();
        }
    }
    let mut rebuilt = Group::new(group.delimiter(), inner);
    rebuilt.set_span(group.span());
    rebuilt.into()
}

fn is_punct(token: &TokenTree, symbol: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == symbol)
}

#[cfg(test)]
mod tests {
    use super::expand_macro;

    fn expand_to_string(input: &str) -> Result<String, String> {
        let output = expand_macro(input.parse().unwrap()).map_err(|(_, message)| message)?;
        Ok(output.to_string().replace(' ', ""))
    }

    #[test]
    fn repeats_whole_block_or_repetition_group() {
        assert_eq!(
            expand_to_string("in [f64, u8] => f::<#T>(#name);").unwrap(),
            r#"f::<u8>("u8");f::<f64>("f64");"#
        );
        assert_eq!(
            expand_to_string("in [complex] => enum E { #(#Variant,)* }").unwrap(),
            "enumE{C64,C128,}"
        );
    }

    #[test]
    fn pastes_identifiers_and_keeps_attributes() {
        assert_eq!(
            expand_to_string("in [bf16] => #[test] fn [<sums_ #name>]() {}").unwrap(),
            "#[test]fnsums_bf16(){}"
        );
    }

    #[test]
    fn error_names_unknown_dtype_or_placeholder() {
        assert!(expand_to_string("in [f8] => x").unwrap_err().contains("`f8`"));
        assert!(expand_to_string("f(#type)").unwrap_err().contains("`#type`"));
    }
}
