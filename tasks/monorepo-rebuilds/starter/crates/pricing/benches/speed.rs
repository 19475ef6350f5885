fn main() {
    bench(761);
}
