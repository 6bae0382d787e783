### Groups, teams, arenas and seasons, in Bahasa Melayu. Keep the order of the English.

## Groups

card-groups-to-come = Kumpulan kira-kira 4 peserta bermain secara liga, dan yang terbaik mara ke kalah mati.
groups-of = { $count } kumpulan dengan { $size } peserta
card-groups =
    { $groups }, { $count ->
        [1] juaranya mara
       *[other] { $count } teratas mara
    }: { $matches } perlawanan.
group = Kumpulan { $group }
groups-heading =
    { $count ->
        [1] Kumpulan: juaranya mara
       *[other] Kumpulan: { $count } teratas mara
    }
round-groups =
    { $level ->
        [true] Penentuan kumpulan
       *[false] Kumpulan, pusingan { $round } daripada { $rounds }
    }
match-group =
    { $level ->
        [true] Kumpulan { $group }, penentuan
       *[false] Kumpulan { $group }, pusingan { $round }
    }
advancement-out-in-group = tersingkir di peringkat kumpulan
explain-group = **Tempat ke-{ $rank } daripada { $players } dalam kumpulan { $group }**
picture-qualifier = { $group }, no. { $place }
button-groups =
    { $groups ->
        [true] Kumpulan
       *[false] Carta
    }

## Teams and clubs

card-teams = Pasukan bermain di { $boards } papan, dan boleh ada simpanan. Warna berselang-seli mengikut papan.
card-team-knockout = Jika terikat dalam kalah mati: papan yang lebih tinggi, kemudian set penentuan di papan 1 pada { $decider }.
team-pick =
    { $any ->
        [true] Tekan pasukan anda, atau tubuhkan yang baharu.
       *[false] Belum ada pasukan. Tubuhkan satu, dan jadi ketuanya.
    }
team-form-label = Nama pasukan
team-joined =
    Anda bermain untuk **{ $team }**{ $captain ->
        [true] , sebagai ketuanya. **Pasukan saya** menetapkan susunan papan
       *[false] {""}
    }.
team-added =
    { $name } bermain untuk **{ $team }**{ $status ->
        [waiting] , yang dalam senarai menunggu
        [left] , yang belum masuk: ia perlukan lebih ramai pemain, atau tempat kosong
       *[entered] {""}
    }.
team-place =
    { $reserve ->
        [true] Simpanan
       *[false] Papan { $board }
    }: { $name }{ $captain ->
        [true] {" "}(ketua)
       *[false] {""}
    }
team-short =
    Kurang { $count } pemain, dan papan yang kosong dikira kalah.{ $started ->
        [true] {""}
       *[false] {" "}Perlu { $least } untuk bermula.
    }
team-order =
    Tekan pemain untuk menaikkannya.{ $started ->
        [true] {" "}Susunan ini digunakan mulai pusingan berikutnya.
       *[false] {""}
    }
entrants-no-team = **Tiada pasukan:** { $names }
match-board =
    { $decider ->
        [true] { $stage }, penentuan
       *[false] { $stage }, papan { $board }
    }
explain-boards = Mata papan: **{ $points }**
board-number = Papan { $board }
picture-board = P{ $board }
boards-heading = Keputusan mengikut papan
boards-key = Menang 1 dan seri ½. Pemain disenaraikan di papan yang paling kerap dimainkannya
boards-note = daripada { $games } · { $team }
boards-cells = Mengikut papan: set dan mata
clubs-heading = Kelab
clubs-key = Mata { $count } pemain terbaik setiap kelab
log-reordered = { $by } mengubah susunan { $team }.
log-reseated = 🔁 { $by } menggunakan susunan baharu { $team } dalam pusingan ini.
button-my-team = Pasukan saya
button-new-team = Pasukan baharu
button-order = Susunan papan
button-reseat = Guna pusingan ini
button-boards = Papan
button-clubs = Kelab

## Arenas

card-arena = Selama { $duration }, anda mendapat lawan baharu selepas setiap permainan. Sertai atau berehat bila-bila masa. Menang 2 mata dan seri 1, digandakan selepas dua kemenangan berturut-turut.
state-arena = **Berlangsung hingga { $when }.** Tekan Main untuk menyertainya.
log-time-is-up = ⏱️ **Masa tamat.** Permainan yang sedang berjalan masih dikira.
log-struck-out = ✏️ { $by } membatalkan satu set, yang tidak lagi dikira: { $game }.
arena-key = { $players } pemain · { $count } permainan berjalan · 🔥 mata berganda · ⏸️ berehat
arena-games = Sedang berjalan: { $count }
arena-table = ⚔️ **Meja { $table }**
arena-call = Permainan anda di bawah. Buat langkah pertama dalam masa { $wait }.
arena-game-off = Permainan ini dibatalkan, dan tidak dikira.
arena-score = { $name }: +{ $earned }, kini **{ $points }** dan tempat ke-{ $rank }.
arena-next =
    { $paused ->
        [true] Berehat: tekan **Main** untuk menyambung.
       *[false] Saya akan ping untuk permainan berikutnya.
    }
arena-joined = Anda sudah masuk. Saya akan ping sebaik sahaja ada lawan.
arena-paused =
    { $playing ->
        [true] Habiskan permainan ini, kemudian anda berehat.
       *[false] Anda sedang berehat.
    } Mata anda kekal. Tekan **Main** untuk menyambung.
arena-heading =
    { $over ->
        [true] Kedudukan akhir
       *[false] Kedudukan setakat ini
    }
arena-cells = Mata daripada permainan terkini
explain-arena =
    - Mata: **{ $points }**
    - Kemenangan: **{ $wins }**
    - Permainan: **{ $games }**
    -# Selepas dua kemenangan berturut-turut, mata digandakan hingga dan termasuk permainan berikutnya yang tidak dimenangi. Jika terikat, yang lebih banyak menang didahulukan, kemudian yang kurang bermain.
button-arena-play = Main
button-pause = Rehat
refuse-not-in-arena =
    { $option ->
        [venue] Arena dimainkan dalam talian, jadi pilih `venue: online`.
        [clock] Arena memerlukan jam langsung, seperti `5+3`.
        [team] Arena tiada pasukan. Jumlah mata kelab tetap diberikan, jika pemainnya ada kelab.
       *[hold] Arena tiada pusingan untuk ditahan.
    }

## Series, seasons and titles

card-series =
    { $repeat ->
        [fortnightly] Dua minggu sekali
        [monthly] Setiap bulan
       *[weekly] Setiap minggu
    }: edisi { $night } daripada { $nights }, musim { $season }.
state-skipped =
    {"**"}Edisi ini tidak diadakan.**{ $stopped ->
        [true] {" "}Tiada lagi selepasnya.
       *[false] {""}
    }
log-skipped = { $by } melangkau edisi ini. Siri ini diteruskan.
log-empty-night =
    { $stopped ->
        [true] Tiga kali berturut-turut pemain tidak cukup, jadi siri ini berhenti. **Adakan lagi** memulakannya semula.
       *[false] Pemain tidak cukup, jadi edisi ini dilangkau. Siri ini diteruskan.
    }
log-role = { $by } menukar peranan yang diping.
log-season-set = { $by } menetapkan { $nights } edisi semusim.
log-season-over = Musim tamat.
series-form-nights = Edisi dalam semusim
series-form-role = Peranan untuk diping apabila dibuka
series-set =
    Semusim ada { $nights } edisi. { $pings ->
        [true] Saya akan ping { $role } setiap kali pendaftaran dibuka, jika peranan itu boleh disebut oleh semua.
       *[false] Tiada peranan diping.
    }
series-skip-ask = Langkau edisi ini bagi **{ $event }**? Pendaftaran edisi berikutnya akan dibuka.
series-skipped = Edisi ini dilangkau, dan saya sedang membuka yang berikutnya.
series-stop-ask = Jadikan ini edisi terakhir **{ $event }**? Musim tamat bersamanya.
series-stopped = Ini edisi terakhir. `/tournament edit` dengan `repeat` menyambungnya semula.
season-empty = Jadual musim bermula selepas edisi pertamanya tamat.
season-heading = Musim selepas { $count } edisi
season-key = Mata (edisi disertai). Tempat mendapat 10, 8, 6, 5, 4, 3, 2, kemudian 1. { $count } edisi terbaik setiap pemain dikira
season-cells = Musim: mata setiap edisi
season-won =
    Musim tamat, selepas { $count } edisi.{ $any ->
        [true] {" "}**{ $joint ->
            [true] Johan bersama
           *[false] Johan musim
        }: { $names }**
       *[false] {""}
    }
scheduled-join = Untuk bermain, tekan Sertai di { $channel }.
title-event =
    { $season ->
        [true] musim { $event }
       *[false] { $event }
    }
profile-titles = 🏆 { $count } gelaran di sini: { $titles }
roll-line =
    { $season ->
        [true] 👑
       *[false] 🏆
    } **{ $champions }** · { $event } · { $field } peserta · { $date }
button-season = Musim
button-series = Musim dan ping
button-skip = Langkau kali ini
button-stop = Henti ulangan
button-run-again = Adakan lagi
refuse-open-already = Edisi berikutnya sudah dibuka, sebagai kejohanan { $number }.
refuse-everyone = Saya tidak akan ping semua orang. Pilih peranan bagi mereka yang mahu diberitahu.
