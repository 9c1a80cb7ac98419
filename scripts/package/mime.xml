<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wallchart">
    <comment>Wallchart tournament</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="@ID@"/>
    <glob pattern="*.wallchart"/>
  </mime-type>
</mime-info>
