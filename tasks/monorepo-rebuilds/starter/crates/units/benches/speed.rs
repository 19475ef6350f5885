fn main() {
    bench(382);
}
