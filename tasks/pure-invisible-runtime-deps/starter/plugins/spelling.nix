{ mkPlugin }:
mkPlugin {
  name = "spelling";
  src = ./spelling;
}
