fn main() -> anyhow::Result<()> {
    parlor::run()
}
