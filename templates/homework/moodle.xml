<?xml version="1.0" encoding="UTF-8"?>
{% import "homework/course.html" as course with context %}
{% set FOLDER = "@@PLUGINFILE@@" %}
{% macro text(html, image=none) %}<text>{{ html | forceescape }}</text>{% if image %}<file name="{{ image.name }}" path="/" encoding="base64">{{ base64(image) }}</file>{% endif %}{% endmacro %}
{% macro number(band, fraction, feedback="") %}<answer fraction="{{ fraction }}"><text>{{ "{:f}".format(band.centre) }}</text><tolerance>{{ "{:f}".format(band.margin) }}</tolerance><feedback format="html">{{ text(feedback) }}</feedback></answer>{% endmacro %}
<quiz>
{% for group in groups %}
{# In a category's path, two slashes stand for one that is part of a name. #}
<question type="category"><category><text>$course$/top/{{ work.title | trim("/") | replace("/", "//") }} (seed {{ work.seed }})/{{ "%02d" % loop.index }} {{ group[0].title }}</text></category></question>
{% for item in group %}
{% set blank = item.question.blank %}
<question type="{{ 'numerical' if blank else 'multichoice' }}">
  <name><text>{{ item.title }}, version {{ item.version }}</text></name>
  <questiontext format="html">{{ text(course.question(item, FOLDER), item.figure) }}</questiontext>
  <generalfeedback format="html">{{ text(course.explanation(item)) }}</generalfeedback>
  <defaultgrade>1</defaultgrade>
  {% if blank %}
  {# Moodle takes the first answer that matches, so the right ones come first. #}
  {% for band in right_bands(blank) %}
  {{ number(band, 100) }}
  {% endfor %}
  {% for wrong in blank.wrong_numbers %}
  {% set feedback = course.mistake(wrong) %}
  {% for band in blank.wrong_bands(wrong) %}
  {{ number(band, 0, feedback) }}
  {% endfor %}
  {% endfor %}
  <unitgradingtype>0</unitgradingtype>
  <showunits>3</showunits>
  {% else %}
  <single>true</single>
  <shuffleanswers>false</shuffleanswers>
  <answernumbering>abc</answernumbering>
  {% for option in item.options %}
  <answer fraction="{{ 100 if option.right else 0 }}" format="html">{{ text(course.option(option, FOLDER), option.image) }}<feedback format="html">{{ text("" if option.right else course.mistake(option.choice)) }}</feedback></answer>
  {% endfor %}
  {% endif %}
</question>
{% endfor %}
{% endfor %}
</quiz>
