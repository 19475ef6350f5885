pub mod fee;
pub mod margin;

pub fn version() -> &'static str {
    env!("BUILD_VERSION")
}
