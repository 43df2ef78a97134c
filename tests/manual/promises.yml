# The promises of docs/privacy.md, and the tests that hold each: run one with `pytest -k NAME`.
A fact reaches no other user:
  - a_fact_never_reaches_another_user
An expired fact is not said. It is deleted within an hour, at any user's turn:
  - past_the_retention_period
A message without a sender id has no memory. Rasa names such a sender default:
  - without_a_sender
  - an_empty_id
A sentence has its fact's audience and expiry, and can be left unkept:
  - has_its_facts_audience
  - turn_passages_off
  - stops_old_ones_being_said
Nothing is stored unless the reply says so:
  - says_so_if_anything_is_kept
  - may_be_distress_is_not_kept
An erasure takes all that was named, and nothing else:
  - goes_with_its_history
  - stays_though_it_shares_a_word
An id of any length has its own memory:
  - a_very_long_id
Each connector is as private as the table of channels says:
  - told_in_private_is_said_only_there
  - rasas_connector_keeps_and_says_nothing
  - private_by_name
  - no_member_hears_overwrites_or_erases
  - cannot_be_told_apart
On Slack, no question, pronoun or form repeats a private word:
  - not_said_back_in_a_shared_channel
Reminders and trigger_intent have the audience of their chat:
  - a_reminder_has_the_audience
An order to forget is obeyed in any wording, keeps its exceptions, and is confirmed in doubt:
  - however_it_is_asked
  - an_exception_is_kept
  - unless_erasing_is_plainly_confirmed
An order to forget is obeyed inside a form or a task:
  - an_order_inside
A fact takes its sentence and vector with it:
  - forgets_the_sentence_that_told_it
  - with_no_frame_is_listed
No row stays in any table or index:
  - leaves_no_row_in_any_table
Nothing stays in the state slot's mentions or candidates:
  - leaves_no_word_in_the_state
Nothing stays in the SQLite file or its log:
  - well_used_sqlite_file
  - leave_the_sqlite_files
  - a_log_that_a_reader_held
Every export imports again:
  - every_export_imports_again
The conversation goes, and no other:
  - a_conversation_is_erased
A store that does not exist is an error:
  - a_store_that_does_not_exist
Secrets are refused, and talk of them is not:
  - a_secret_is_found
  - talk_of_a_secret_is_none
  - behind_a_pronoun
The tracker does not get a secret:
  - a_secret_is_kept_out_of_the_tracker
An import leaves a secret out, and names its line:
  - that_an_earlier_release_exported
