{ forgePackage }:
forgePackage {
  pname = "roots";
  version = "2024.2";

  meta.description = "Root certificates";
}
