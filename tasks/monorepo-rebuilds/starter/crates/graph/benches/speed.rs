fn main() {
    bench(313);
}
