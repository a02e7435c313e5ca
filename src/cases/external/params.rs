//! The parameters of an external program, which the user chooses.

use std::rc::Rc;

use serde_json::Value;

/// The keys and values that a program receives as `-KEY=VALUE`, in command-line order.
pub(crate) type Params = Rc<[(String, String)]>;

/// A parameter's value as it appears in the `case` of a record.
pub(crate) fn convert_param_to_json(value: &str) -> Value {
    value.parse::<i64>().map_or_else(|_| Value::from(value), Value::from)
}
