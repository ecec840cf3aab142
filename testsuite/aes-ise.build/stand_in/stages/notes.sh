notes_inputs() { input_files notes; }

notes_build() {
    own_tree notes
    mkdir "$dest/share"
    cp -R "$src/notes" "$dest/share"
}
