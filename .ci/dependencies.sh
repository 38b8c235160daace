# shellcheck shell=bash
# The part of ./dev that finds and installs tools and libraries. Its one entry is `need NAME...`.

deps=${root:?}/.deps

# Each package manager's name for a thing, and the programs or <headers> of which any one shows it is there.
packages='
name          apt                 dnf                pacman        conda           probe
compiler      g++                 gcc-c++            gcc           gxx=12          c++
cmake         cmake               cmake              cmake         cmake           cmake
ninja         ninja-build         ninja-build        ninja         ninja           ninja,make
CLI11         libcli11-dev        cli11-devel        cli11         cli11           <CLI/CLI.hpp>
fmt           libfmt-dev          fmt-devel          fmt           fmt             <fmt/format.h>
utf8proc      libutf8proc-dev     utf8proc-devel     libutf8proc   libutf8proc     <utf8proc.h>
nlohmann-json nlohmann-json3-dev  json-devel         nlohmann-json nlohmann_json   <nlohmann/json.hpp>
libarchive    libarchive-dev      libarchive-devel   libarchive    libarchive      <archive.h>
zlib          zlib1g-dev          zlib-devel         zlib          zlib            <zlib.h>
toml++        libtomlplusplus-dev tomlplusplus-devel tomlplusplus  tomlplusplus    <toml++/toml.h>
Catch2        catch2              catch-devel        catch2        catch2          <catch2/catch.hpp>,<catch2/catch_all.hpp>
clang-format  clang-format        clang-tools-extra  clang         clang-format=14 clang-format
clang-tidy    clang-tidy          clang-tools-extra  clang         clang-tools=14  clang-tidy
clang         clang               clang              clang         clangxx=14      clang++
libFuzzer     libclang-rt-dev     compiler-rt        compiler-rt   compiler-rt=14  libFuzzer
shellcheck    shellcheck          ShellCheck         shellcheck    shellcheck      shellcheck
git           git                 git                git           git             git
groff         groff-base          groff-base         groff         groff           groff
zsh           zsh                 zsh                zsh           zsh             zsh
fish          fish                fish               fish          fish            fish
dpkg-dev      dpkg-dev            dpkg-dev           dpkg          -               dpkg-shlibdeps
file          file                file               file          file            file
pgn-extract   pgn-extract         -                  -             -               pgn-extract,/usr/games/pgn-extract
chromium      chromium            chromium           chromium      -               chromium,chromium-browser
'
program_needs=(compiler cmake ninja CLI11 fmt utf8proc nlohmann-json libarchive zlib toml++)

# look_up COLUMN NAME...
look_up() {
    local name
    for name in "${@:2}"; do
        awk -v column="$1" -v name="$name" '
            $1 == "name" { for (i = 1; i <= NF; i++) place[$i] = i }
            $1 == name { print $place[column] }' <<<"$packages"
    done
}

# prepend VARIABLE DIRECTORY
prepend() {
    local old=${!1:-}
    if [[ :$old: != *":$2:"* ]]; then export "$1=$2${old:+:$old}"; fi
}

use_prefix() {
    prepend PATH "$1/bin"
    prepend CMAKE_PREFIX_PATH "$1"
    prepend CPLUS_INCLUDE_PATH "$1/include"
}

use_local_packages() {
    local libraries
    if [[ -d $deps/usr ]]; then
        use_prefix "$deps/usr"
        for libraries in "$deps"/usr/lib/*-linux-*; do
            if [[ -d $libraries ]]; then prepend LD_LIBRARY_PATH "$libraries"; fi
        done
        # Unlike a RUNPATH, an RPATH also leads build/damka to the libraries that its libraries need.
        export LDFLAGS="${LDFLAGS:-} -Wl,--disable-new-dtags"
    fi
    if [[ -d $deps/conda/conda-meta ]]; then
        use_prefix "$deps/conda"
        export CXX=$deps/conda/bin/c++
    fi
    hash -r
}

is_present() {
    local probe probes
    IFS=, read -ra probes <<<"$(look_up probe "$1")"
    if [[ $1 == compiler ]]; then probes=("${CXX:-c++}"); fi
    if [[ $1 == libFuzzer ]]; then
        clang++ -fsanitize=fuzzer -x c++ - -o /dev/null &>/dev/null <<<'extern "C" int LLVMFuzzerTestOneInput() { return 0; }'
        return
    fi
    for probe in "${probes[@]}"; do
        if [[ $probe != '<'* ]]; then
            have "$probe" && return
        elif printf '#if !__has_include(%s)\n#error\n#endif\n' "$probe" | "${CXX:-c++}" -E -x c++ - &>/dev/null; then
            return
        fi
    done
    return 1
}

missing() {
    local name
    for name in "$@"; do is_present "$name" || printf '%s ' "$name"; done
}

# with_packages COLUMN "NAME..." COMMAND...
with_packages() {
    local names found
    read -ra names <<<"$2"
    read -ra found <<<"$(look_up "$1" "${names[@]}" | tr '\n' ' ')"
    "${@:3}" "${found[@]}"
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# A password is asked only of an administrator at a terminal.
can_be_root() {
    ((EUID == 0)) && return
    have sudo || return
    sudo -n true 2>/dev/null || { [[ -t 2 && $(id -Gn) =~ sudo|wheel|admin ]] && sudo -v; }
}

install_by_system() {
    can_be_root || return
    if have apt-get; then
        say "installing with apt-get: $1"
        as_root apt-get -qq update || say "going on with the package lists at hand"
        with_packages apt "$1" as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get -qq -o DPkg::Lock::Timeout=300 install --no-install-recommends
    elif have dnf; then
        say "installing with dnf: $1"
        with_packages dnf "$1" as_root dnf -qy install
    elif have pacman; then
        say "installing with pacman: $1"
        with_packages pacman "$1" as_root pacman -S --needed --noconfirm
    fi
}

# unpack_debs PACKAGE...
unpack_debs() {
    local state=$deps/apt package dependency link
    local options=(-o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" -o Debug::NoLocking=1)
    mkdir -p "$state/lists/partial" "$state/archives/partial"
    apt-get -qq "${options[@]}" update || say "going on with the package lists at hand"
    # CMake looks for a library beside its headers, even if the system has a copy.
    for package in "$@"; do
        [[ $package == lib*-dev ]] || continue
        for dependency in $(apt-cache "${options[@]}" depends --important "$package"); do
            if [[ $dependency == lib* && $dependency != *-dev ]]; then set -- "$@" "$dependency"; fi
        done
    done
    apt-get -qq "${options[@]}" install --download-only --reinstall --no-install-recommends "$@" || return
    for package in "$state"/archives/*.deb; do dpkg -x "$package" "$deps" || return; done
    rm -r "$state"
    # What a link misses in .deps/ belongs to a package that the system already has.
    find "$deps/usr" -xtype l | while read -r link; do
        ln -sfn "$(realpath -m "$link" | cut -c "$((${#deps} + 1))-")" "$link"
    done
}

install_by_apt() {
    # Debian's compiler works only where it was meant to be installed.
    have apt-get && is_present compiler || return
    say "unpacking into .deps/: $1"
    with_packages apt "$1" unpack_debs
}

install_by_conda() {
    local tool action=create
    tool=$(type -P micromamba mamba conda | head -n 1)
    [[ -n $tool ]] || return
    if [[ -d $deps/conda/conda-meta ]]; then action=install; fi
    say "installing from conda-forge into .deps/: $1"
    # Its libraries need its compiler, which in turn sees none of the system's.
    CONDA_PKGS_DIRS=$deps/conda-packages MAMBA_ROOT_PREFIX=$deps/conda-root \
        with_packages conda "${program_needs[*]} $1" \
        "$tool" "$action" -qy -p "$deps/conda" --override-channels -c conda-forge
}

need() {
    local lacking way ways=${DAMKA_INSTALL:-system apt conda}
    if [[ -d $deps/conda/conda-meta ]]; then ways=conda; fi
    use_local_packages
    lacking=$(missing "$@")
    for way in $ways; do
        [[ -n $lacking ]] || return 0
        "install_by_$way" "$lacking" >&2 </dev/null || true
        use_local_packages
        lacking=$(missing "$@")
    done
    [[ -z $lacking ]] || fail "could not install: $lacking"$'\n'"On Debian or Ubuntu, ask an administrator for:" \
        "$(with_packages apt "$lacking" echo apt-get install)"
}
