<?xml version="1.0" encoding="UTF-8"?>
{% import "homework/course.html" as course with context %}
{% set FOLDER = "%24IMS-CC-FILEBASE%24/images" %}
{% macro material(html) %}<material><mattext texttype="text/html">{{ html | forceescape }}</mattext></material>{% endmacro %}
{% macro field(label, entry) %}<qtimetadatafield><fieldlabel>{{ label }}</fieldlabel><fieldentry>{{ entry }}</fieldentry></qtimetadatafield>{% endmacro %}
{% macro feedback(name, html) %}<itemfeedback ident="{{ name }}"><flow_mat>{{ material(html) }}</flow_mat></itemfeedback>{% endmacro %}
{% macro show(name, when) %}<respcondition continue="Yes"><conditionvar>{{ when }}</conditionvar><displayfeedback feedbacktype="Response" linkrefid="{{ name }}"/></respcondition>{% endmacro %}
{% macro score(when) %}<respcondition continue="No"><conditionvar>{{ when }}</conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition>{% endmacro %}
{% macro equals(value) %}<varequal respident="response1">{{ value }}</varequal>{% endmacro %}
{% macro within(band) %}<or>{{ equals("{:f}".format(band.centre)) }}<and><vargte respident="response1">{{ "{:f}".format(band.low) }}</vargte><varlte respident="response1">{{ "{:f}".format(band.high) }}</varlte></and></or>{% endmacro %}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{{ work.identifier }}" title="{{ work.title }}">
<qtimetadata>{{ field("cc_maxattempts", 1) }}</qtimetadata>
<section ident="root_section">
{% for group in groups %}
{% set group_id = work.identifier ~ "_" ~ loop.index %}
<section ident="{{ group_id }}" title="{{ group[0].title }}">
<selection_ordering><selection><selection_number>1</selection_number><selection_extension><points_per_item>1</points_per_item></selection_extension></selection></selection_ordering>
{% for item in group %}
{% set id, blank = group_id ~ "_" ~ item.version, item.question.blank %}
<item ident="{{ id }}" title="{{ item.title }}, version {{ item.version }}">
  <itemmetadata><qtimetadata>{{ field("question_type", "numerical_question" if blank else "multiple_choice_question") }}{{ field("points_possible", 1) }}</qtimetadata></itemmetadata>
  <presentation>
    {{ material(course.question(item, FOLDER)) }}
    {% if blank %}
    <response_str ident="response1" rcardinality="Single"><render_fib fibtype="Decimal"><response_label ident="answer1"/></render_fib></response_str>
    {% else %}
    <response_lid ident="response1" rcardinality="Single"><render_choice>
      {% for option in item.options %}
      <response_label ident="{{ id }}{{ option.letter }}">{{ material(course.option(option, FOLDER)) }}</response_label>
      {% endfor %}
    </render_choice></response_lid>
    {% endif %}
  </presentation>
  <resprocessing>
    <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
    {{ show("general_fb", "<other/>" | safe) }}
    {% for option in item.options if not option.right %}
    {{ show(id ~ option.letter ~ "_fb", equals(id ~ option.letter)) }}
    {% endfor %}
    {% for option in item.options if option.right %}
    {{ score(equals(id ~ option.letter)) }}
    {% endfor %}
    {% if blank %}
    {# Canvas gives full marks for every range in a numerical question, even one that scores 0 here. So mistakes get no ranges. #}
    {% for band in right_bands(blank) %}
    {{ score(within(band)) }}
    {% endfor %}
    {% if blank.wrong_numbers %}
    {{ show("general_incorrect_fb", "<other/>" | safe) }}
    {% endif %}
    {% endif %}
  </resprocessing>
  {{ feedback("general_fb", course.explanation(item)) }}
  {% for option in item.options if not option.right %}
  {{ feedback(id ~ option.letter ~ "_fb", course.mistake(option.choice)) }}
  {% endfor %}
  {% if blank and blank.wrong_numbers %}
  {{ feedback("general_incorrect_fb", course.likely_mistakes(blank)) }}
  {% endif %}
</item>
{% endfor %}
</section>
{% endfor %}
</section>
</assessment>
</questestinterop>
