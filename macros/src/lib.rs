//! Implements `memtax::for_each_dtype!`. Use it through `memtax`, which documents it.

mod dtypes;
mod expand;

/// Repeats the code in `input` once per dtype. An unknown dtype or placeholder is a compile error.
#[proc_macro]
pub fn for_each_dtype(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand::expand_macro(input.into())
        .unwrap_or_else(
            |(span, message)| quote::quote_spanned!(span=> ::core::compile_error!(#message);),
        )
        .into()
}
