//! Workloads that time a closure.

use std::any::type_name;
use std::hash::{Hash, Hasher};
use std::mem::discriminant;
use std::rc::Rc;

use super::{Failure, Fields, Timer, Workload};

/// Creates a workload that calls `work` in a tight loop, such as a [floor](Workload::floor). The
/// workload fails if `work` returns `Err`, and does not otherwise verify the result.
pub fn create_loop_workload<'a, R>(work: impl FnMut() -> R + 'a) -> Box<dyn Workload + 'a> {
    Box::new(UncheckedClosure(work))
}

struct UncheckedClosure<W>(W);

impl<W: FnMut() -> R, R> Workload for UncheckedClosure<W> {
    fn run(&mut self, iterations: u64, timer: &mut Timer) -> Result<(), Failure> {
        if time_calls(&mut self.0, iterations, timer) {
            Err(create_err_failure::<R>())
        } else {
            Ok(())
        }
    }

    fn check(&mut self, figures: &mut Fields) -> Result<(), Failure> {
        figures.set("verified", false);
        Ok(())
    }
}

pub(super) struct CheckedClosure<W, R> {
    work: W,
    check: Rc<dyn Fn(R) -> bool>,
    has_timed_err: bool,
}

impl<W, R> CheckedClosure<W, R> {
    pub fn new(work: W, check: Rc<dyn Fn(R) -> bool>) -> Self {
        Self { work, check, has_timed_err: false }
    }
}

impl<W: FnMut() -> R, R> Workload for CheckedClosure<W, R> {
    fn run(&mut self, iterations: u64, timer: &mut Timer) -> Result<(), Failure> {
        self.has_timed_err |= time_calls(&mut self.work, iterations, timer);
        Ok(())
    }

    fn check(&mut self, _: &mut Fields) -> Result<(), Failure> {
        let result = (self.work)();
        if self.has_timed_err && !has_err_discriminant(&result) {
            Err(create_err_failure::<R>())
        } else if (self.check)(result) {
            Ok(())
        } else {
            Err(Failure::wrong("the check closure of add_checked returned false"))
        }
    }
}

/// Times `iterations` calls of `work`, and returns whether any of them returned `Err`.
fn time_calls<R>(work: &mut impl FnMut() -> R, iterations: u64, timer: &mut Timer) -> bool {
    let mut has_err = false;
    if is_result::<R>() {
        timer.repeat(iterations, || {
            let result = work();
            has_err |= has_err_discriminant(&result);
            result
        });
    } else {
        timer.repeat(iterations, work);
    }
    has_err
}

fn create_err_failure<R>() -> Failure {
    Failure::failed(format!(
        "the timed closure returned the Err of a {}; unwrap it in the closure to see the error",
        type_name::<R>()
    ))
}

/// Compares type names: stable Rust has no specialization, and a trait bound on `R` would reject
/// closures that return the user's own types.
fn is_result<R>() -> bool {
    let strip_parameters = |name: &'static str| name.split('<').next();
    strip_parameters(type_name::<R>()) == strip_parameters(type_name::<Result<(), ()>>())
}

/// Returns whether `value`, a `Result` of any types, is `Err`. Compiles to a test of the tag.
#[inline(always)]
fn has_err_discriminant<R>(value: &R) -> bool {
    get_discriminant_bits(value) == get_discriminant_bits(&Err::<(), ()>(()))
}

/// `Discriminant`s of different types can be compared only through their hashes.
#[inline(always)]
fn get_discriminant_bits<R>(value: &R) -> u64 {
    struct IdentityHasher(u64);

    impl Hasher for IdentityHasher {
        #[inline(always)]
        fn write(&mut self, bytes: &[u8]) {
            self.0 = bytes.iter().rfold(self.0, |bits, &byte| bits << 8 | u64::from(byte));
        }

        #[inline(always)]
        fn finish(&self) -> u64 {
            self.0
        }
    }

    let mut hasher = IdentityHasher(0);
    discriminant(value).hash(&mut hasher);
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use super::*;
    use crate::measure::Status;

    fn is_failure<R>(work: impl FnMut() -> R) -> bool {
        create_loop_workload(work).run(3, &mut Timer::default()).is_err()
    }

    #[test]
    fn err_fails_for_every_result_layout() {
        assert!(is_failure(|| Err::<(), ()>(())) && !is_failure(|| Ok::<(), ()>(())));
        assert!(is_failure(|| "x".parse::<u64>()) && !is_failure(|| "1".parse::<u64>()));
        assert!(is_failure(|| Err::<Box<u8>, ()>(())) && !is_failure(|| Ok::<_, ()>(Box::new(1))));
        assert!(is_failure(|| Err::<Infallible, u8>(0)) && !is_failure(|| Ok::<u8, Infallible>(1)));
        assert!(is_failure(|| std::fs::read("")) && !is_failure(|| std::io::Result::Ok(vec![1])));
    }

    #[test]
    fn second_variant_of_other_enum_is_not_a_failure() {
        #[expect(dead_code)]
        enum Result<T> {
            Ok,
            Err(T),
        }
        assert!(!is_failure(|| Some(1)) && !is_failure(|| Result::Err(1)) && !is_failure(|| 1));
    }

    #[test]
    fn checked_closure_may_return_err_only_if_the_check_expects_it() {
        let get_status = |results: [Result<(), ()>; 3], check: fn(Result<(), ()>) -> bool| {
            let mut results = results.into_iter();
            let mut workload = CheckedClosure::new(|| results.next().unwrap(), Rc::new(check));
            workload.run(2, &mut Timer::default()).unwrap();
            workload
                .check(&mut Fields::default())
                .map_or_else(|failure| failure.status, |()| Status::Ok)
        };
        assert_eq!(get_status([Ok(()); 3], |result| result.is_ok()), Status::Ok);
        assert_eq!(get_status([Err(()), Ok(()), Ok(())], |result| result.is_ok()), Status::Failed);
        assert_eq!(get_status([Err(()); 3], |result| result.is_ok()), Status::Wrong);
        assert_eq!(get_status([Err(()); 3], |result| result.is_err()), Status::Ok);
    }
}
