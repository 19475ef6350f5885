fn main() {
    bench(620);
}
