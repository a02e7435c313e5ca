//! Parses the problem and the traits that a kernel's file name encodes.

use itertools::Itertools;

use crate::measure::Fields;

const DTYPES: [&str; 12] =
    ["fp4", "fp6", "fp8", "bf8", "fp16", "bf16", "tf32", "fp32", "fp64", "int4", "int8", "int32"];
const STRATEGY_KEYS: [&str; 3] = ["pipeline", "epilogue", "scheduler"];
const FLAG_KEYS: [&str; 4] = ["pad_m", "pad_n", "pad_k", "persistent"];
/// Assigned by position, not by magnitude: a block tile may be smaller than its warp tile.
const SIZE_KEYS: [&str; 3] = ["tile", "warps", "warp_tile"];

#[derive(Debug, Default)]
pub(super) struct KernelName {
    /// The operation, dtype and layout. Only kernels with equal values are ranked together.
    pub problem: Fields,
    /// The implementation parameters, such as the pipeline and the tile sizes.
    pub traits: Fields,
}

/// Parses `name` as `[operation_]dtype_layout_pipeline_epilogue_scheduler_flags_sizes`, and ignores
/// the components that it does not recognise.
pub(super) fn parse_kernel_name(name: &str) -> KernelName {
    let mut parsed = KernelName::default();
    let tokens = name.split('_').collect_vec();
    let is_layout = |token: &&&str| token.len() >= 3 && token.chars().all(|c| "rc".contains(c));
    if let Some(dtype_index) = tokens.iter().position(|token| DTYPES.contains(token)) {
        parsed.problem.set("dtype", tokens[dtype_index]);
        if let Some(layout) = tokens.get(dtype_index + 1).filter(is_layout) {
            parsed.problem.set("layout", *layout);
            let operation =
                tokens[..dtype_index].iter().filter(|token| !token.is_empty()).join("_");
            if !operation.is_empty() {
                parsed.problem.set("operation", operation);
            }
            let strategies = parse_strategies(&tokens[dtype_index + 2..]);
            for (key, value) in STRATEGY_KEYS.into_iter().zip(strategies.into_iter().flatten()) {
                parsed.traits.set(key, value);
            }
        }
    }
    let flags = tokens.iter().filter_map(|token| parse_flag(token)).collect_vec();
    if flags.len() >= FLAG_KEYS.len() {
        for (key, value) in FLAG_KEYS.into_iter().zip(flags) {
            parsed.traits.set(key, value);
        }
    }
    let sizes = tokens.iter().filter_map(|token| parse_size(token));
    for (key, dimensions) in SIZE_KEYS.into_iter().zip(sizes) {
        parsed.traits.set(key, dimensions.to_vec());
    }
    parsed
}

/// Returns the values of [`STRATEGY_KEYS`] from the `tokens` before the first flag or size.
fn parse_strategies(tokens: &[&str]) -> Option<[String; 3]> {
    let is_strategy = |token: &&&str| parse_flag(token).is_none() && parse_size(token).is_none();
    let tokens = tokens.iter().take_while(is_strategy).collect_vec();
    // Anchored on the scheduler, because the name of a pipeline may span several tokens.
    let scheduler_index = tokens
        .iter()
        .position(|token| token.ends_with("wave"))
        .or(tokens.len().checked_sub(1))
        .filter(|&index| index >= 2)?;
    Some([
        tokens[..scheduler_index - 1].iter().join("_"),
        tokens[scheduler_index - 1].to_string(),
        tokens[scheduler_index].to_string(),
    ])
}

fn parse_flag(token: &str) -> Option<bool> {
    token.to_ascii_lowercase().parse().ok()
}

fn parse_size(token: &str) -> Option<[u32; 3]> {
    token
        .split('x')
        .map(|dimension| dimension.parse().ok())
        .collect::<Option<Vec<_>>>()?
        .try_into()
        .ok()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn tile_engine_name_yields_all_traits() {
        let name = parse_kernel_name(
            "fp16_rcr_mem_default_intrawave_False_True_False_True_False_256x256x32_2x2x1_4x64x16",
        );
        assert_eq!(json!(name.problem), json!({"dtype": "fp16", "layout": "rcr"}));
        let traits = json!({
            "pipeline": "mem", "epilogue": "default", "scheduler": "intrawave",
            "pad_m": false, "pad_n": true, "pad_k": false, "persistent": true,
            "tile": [256, 256, 32], "warps": [2, 2, 1], "warp_tile": [4, 64, 16],
        });
        assert_eq!(json!(name.traits), traits);
    }

    #[test]
    fn partial_name_yields_only_present_fields() {
        let name = parse_kernel_name(
            "multi_d_bf16_rcrr_comp_async_cshuffle_interwave_16x16x32_1x4x1_32x32x64",
        );
        assert_eq!(
            json!(name.problem),
            json!({"operation": "multi_d", "dtype": "bf16", "layout": "rcrr"})
        );
        assert_eq!(name.traits.text("pipeline"), Some("comp_async"));
        assert_eq!(
            (name.traits.get("tile"), name.traits.get("pad_m")),
            (Some(&json!([16, 16, 32])), None)
        );
        let unstructured = parse_kernel_name("naive_memory_bound");
        assert!(unstructured.problem.0.is_empty() && unstructured.traits.0.is_empty());
    }
}
