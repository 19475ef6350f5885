{
  seed ? 1,
}:
{ }
