# shellcheck shell=bash
# gettext's tools, which make the catalogues, and ICU, which writes numbers and dates in the native
# window. Without conda-forge, both are the system's.

conda_gettext="gettext-tools=0.25.1"
icu_version=72.1

need_gettext() {
  if uses_conda; then step gettext "$conda_gettext" conda_create gettext "$conda_gettext"; fi
}

unpack_icu() {
  local folder=$CHANCE_TOOLS/icu
  attempt "the download failed" debian apt-get download "libicu-dev=$icu_version-*"
  dpkg-deb --extract ./*.deb unpacked && mkdir -p "$folder/lib" &&
    cp -R unpacked/usr/include "$folder" && cp unpacked/usr/lib/*/libicu{i18n,uc,data}.a "$folder/lib"
}

# Debian's is static, so that the program needs nothing but itself. conda-forge's is not.
install_icu() {
  local reason
  if reason=$(with_debian deb bookworm icu unpack_icu 2>&1); then return; fi
  say "There is no static ICU, as $reason. The program will need conda-forge's, in $CHANCE_TOOLS/icu"
  conda_create icu "icu=$icu_version"
}

need_icu() {
  if uses_conda; then step icu "$icu_version" install_icu; fi
}
