<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-puzzlelab">
    <comment>Puzzle Lab file</comment>
    <comment xml:lang="id">Berkas Puzzle Lab</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.puzzlelab.PuzzleLab"/>
    <glob pattern="*.lab"/>
    <magic>
      <match type="string" offset="0:64" value="&quot;format&quot;: &quot;puzzlelab&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-puzzlelab-lesson">
    <comment>Puzzle Lab lesson</comment>
    <comment xml:lang="id">Pelajaran Puzzle Lab</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.puzzlelab.PuzzleLab"/>
    <glob pattern="*.lesson"/>
    <magic>
      <!-- A byte order mark may come first. -->
      <match type="string" offset="0:3" value="Puzzle Lab lesson "/>
    </magic>
  </mime-type>
</mime-info>
