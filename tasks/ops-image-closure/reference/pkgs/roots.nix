{ forgePackage }:
forgePackage {
  pname = "roots";
  version = "2024.2";

  unused = "share/{*.txt,ssl/d*}";

  meta.description = "Root certificates";
}
