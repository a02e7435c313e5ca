//! The problem that a program ran, derived from its reply and from its parameters as the tile
//! engine parses them.

use serde_json::Value;

use crate::measure::Failure;

const DIMENSION_KEYS: [&str; 3] = ["m", "n", "k"];
/// The number of matrix products in a batched or a grouped GEMM.
const PRODUCT_COUNT_KEYS: [&str; 2] = ["batch_count", "group_count"];
/// A grouped GEMM's name for `split_k` is `kbatch`.
const SPLIT_KEYS: [&str; 2] = ["split_k", "kbatch"];

pub(super) struct Problem<'a> {
    /// The reply's `problem` object.
    pub reported: &'a Value,
    pub params: &'a [(String, String)],
}

impl Problem<'_> {
    /// Fails if a dimension or count in `reported` differs from its value in `params`.
    pub fn check_matches_params(&self) -> Result<(), Failure> {
        for key in DIMENSION_KEYS.into_iter().chain(PRODUCT_COUNT_KEYS).chain(SPLIT_KEYS) {
            let Some((actual, text)) = self.get_actual_value(key).zip(self.get_param(key)) else {
                continue;
            };
            // The tile engine truncates `4k` to 4. Another program may read it as 4096.
            let is_mismatch = match text.parse::<f64>() {
                Ok(requested) => actual != requested,
                Err(_) => actual == parse_integer_prefix(text),
            };
            if is_mismatch {
                return Err(Failure::failed(format!(
                    "the program ran with {key}={actual}, but the parameter is {key}={text}"
                )));
            }
        }
        Ok(())
    }

    /// Returns the operation count that the reported TFLOP/s is based on, if it is known.
    pub fn count_flops(&self) -> Option<f64> {
        // These replace m, n and k in a grouped GEMM.
        if ["Ms", "Ns", "Ks"].iter().all(|key| self.get_param(key).is_some()) {
            return None;
        }
        let get_number =
            |key| self.get_actual_value(key).or_else(|| self.get_param(key)?.parse().ok());
        let dimension_product: Option<f64> = DIMENSION_KEYS.into_iter().map(get_number).product();
        let product_count: f64 = PRODUCT_COUNT_KEYS.into_iter().filter_map(get_number).product();
        Some(2.0 * dimension_product? * product_count)
    }

    /// `verify` is parsed as an integer, so `verify=true` is 0 and disables verification.
    pub fn requests_verification(&self) -> bool {
        self.get_param("verify").is_some_and(|text| parse_integer_prefix(text) != 0.0)
    }

    fn get_param(&self, key: &str) -> Option<&str> {
        self.params.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    fn get_actual_value(&self, key: &str) -> Option<f64> {
        // The tile engine's grouped GEMM does not report its dimensions.
        let is_grouped = self.reported["group_count"].is_number();
        let parsed = self.get_param(key).filter(|_| is_grouped).map(parse_integer_prefix);
        self.reported[key].as_f64().or(parsed)
    }
}

/// Like C's `atoi`, which the tile engine uses: 0 if `text` does not start with an integer.
fn parse_integer_prefix(text: &str) -> f64 {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let suffix = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    text[..text.len() - suffix.len()].parse().unwrap_or(0.0)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn with_problem<T>(reported: Value, params: &str, test: fn(Problem<'_>) -> T) -> T {
        let pairs = params.split(' ').filter_map(|pair| pair.split_once('='));
        let params: Vec<_> = pairs.map(|(key, value)| (key.into(), value.into())).collect();
        test(Problem { reported: &reported, params: &params })
    }

    #[test]
    fn flop_count_includes_batches_and_groups() {
        for (reported, params, expected) in [
            (json!({"m": 2, "n": 3, "k": 5}), "", Some(60.0)),
            (json!({"m": 2, "n": 3, "k": 5, "batch_count": 8}), "", Some(480.0)),
            (json!({}), "m=2 n=3 k=5 batch_count=2", Some(120.0)),
            (json!({"group_count": 8}), "m=2 n=3 k=5", Some(480.0)),
            (json!({"group_count": 8}), "m=2 n=3", None),
            (json!({"group_count": 1}), "m=2 n=3 k=5 Ms=7 Ns=7 Ks=7", None),
        ] {
            assert_eq!(with_problem(reported, params, |p| p.count_flops()), expected, "{params}");
        }
    }

    #[test]
    fn verify_is_an_integer() {
        for (value, expected) in [
            ("true", false),
            ("yes", false),
            ("0", false),
            ("0.5", false),
            ("2", true),
            ("1.0", true),
        ] {
            let params = format!("verify={value}");
            assert_eq!(with_problem(json!({}), &params, |p| p.requests_verification()), expected);
        }
    }

    #[test]
    fn truncated_or_ignored_parameter_fails_the_case() {
        for (reported, params, expected_ok) in [
            (json!({"m": 4}), "m=4k", false),
            (json!({"m": 4096}), "m=4k", true),
            (json!({"m": 1}), "m=1e3", false),
            (json!({"m": 1000}), "m=1e3", true),
            (json!({"batch_count": 8}), "batch_count=2", false),
            (json!({"group_count": 8}), "m=2^10", false),
            (json!({"group_count": 8, "kbatch": 1}), "m=1024 kbatch=1", true),
            (json!({}), "m=4k", true),
        ] {
            let is_ok = with_problem(reported, params, |p| p.check_matches_params().is_ok());
            assert_eq!(is_ok, expected_ok, "{params}");
        }
    }
}
